//! Figures: the glass panels at the top of a game, bars and tables.

use yew::prelude::*;

use super::{all, block, bold, span};

/// The class that colours a change. Its sign says the same in text.
pub fn tone(change: f64) -> &'static str {
    if change > 0.0 {
        "gain"
    } else if change < 0.0 {
        "loss"
    } else {
        ""
    }
}

pub fn stats(children: Vec<Html>) -> Html {
    html! { <dl class="stats">{ all(children) }</dl> }
}

pub fn stat(
    label: &str,
    figure: String,
    tone: &'static str,
    test_id: Option<&'static str>,
) -> Html {
    stat_counting(label, figure, tone, test_id, None)
}

/// Counts up from `before` if it has risen. CSS does the counting, and stops at 2³¹.
pub fn counting_stat(label: &str, figure: u64, before: u64, test_id: &'static str) -> Html {
    let counts = before < figure && figure < 1 << 31;
    stat_counting(
        label,
        figure.to_string(),
        "",
        Some(test_id),
        counts.then(|| format!("--from:{before};--to:{figure}")),
    )
}

fn stat_counting(
    label: &str,
    figure: String,
    tone: &'static str,
    test_id: Option<&'static str>,
    count: Option<String>,
) -> Html {
    let class = format!("display {tone} {}", if count.is_some() { "counting" } else { "" });
    // The stylesheet shrinks a long figure to fit.
    let style = format!("--length:{};{}", figure.len(), count.unwrap_or_default());
    html! {
        <div class="stat">
            <dt>{ label }</dt>
            <dd {class} {style}><span data-testid={test_id}>{ figure }</span></dd>
        </div>
    }
}

pub struct Bar {
    pub label: Html,
    /// From 0 to 1.
    pub length: f64,
    pub tone: &'static str,
    pub figure: String,
}

pub fn bars(bars: Vec<Bar>) -> Html {
    let draw = |bar: Bar| {
        let style = format!("width:{}%", (bar.length * 100.0).round() as u64);
        all(vec![span("", bar.label), html! { <i class={bar.tone} {style} /> }, bold(&bar.figure)])
    };
    block("bars", bars.into_iter().map(draw).collect())
}

/// The first cell of each row heads it. On a narrow screen the table scrolls, not the page.
pub fn table(name: &'static str, headings: &[&str], rows: Vec<(Html, Vec<Html>)>) -> Html {
    let draw_heading = |heading: &&str| html! { <th scope="col">{ *heading }</th> };
    let draw_row = |(head, cells): (Html, Vec<Html>)| {
        let cells = cells.into_iter().map(|cell| html! { <td>{ cell }</td> });
        html! { <tr><th scope="row">{ head }</th>{ all(cells.collect()) }</tr> }
    };
    html! {
        <div class="scroller" role="group" tabindex="0" aria-label={name}>
            <table>
                <thead><tr>{ all(headings.iter().map(draw_heading).collect()) }</tr></thead>
                <tbody>{ all(rows.into_iter().map(draw_row).collect()) }</tbody>
            </table>
        </div>
    }
}

pub fn progress(name: &'static str, done: usize, of: usize) -> Html {
    html! { <progress aria-label={name} value={done.to_string()} max={of.to_string()} /> }
}
