//! The four PRINT outputs: to read, copy and download.

use yew::prelude::*;

use crate::browser::use_slice;
use crate::games::fruit::Output;
use crate::store::fruit::StudyAction;
use crate::store::shell;
use crate::store::work::Lane;
use crate::ui::shell::copy_label;
use crate::ui::widgets::*;

#[component]
pub fn Transcript() -> Html {
    let fruit = use_slice(|state| &state.fruit);
    let shell = use_slice(|state| &state.shell);
    let work = use_slice(|state| &state.work);
    let Some(game) = &fruit.save.game else {
        return panel(
            "Nothing to print yet",
            vec![paragraph("Start a game, and every move will be written down here.")],
        );
    };
    let outputs = fruit.printout.outputs(game);
    let toggle = |output: Output| {
        button(output.name(), StudyAction::ToggleOutput(output)).on(outputs[output as usize]).html()
    };
    let printed = match &fruit.printout.excerpt {
        _ if !outputs.contains(&true) => paragraph("Choose what to print."),
        None if fruit.printout.is_stale || work.is_busy(Lane::Printout) => paragraph("Printing…"),
        None => button("Try again", StudyAction::PrintAgain).html(),
        Some(excerpt) => all(vec![
            html! { <pre role="group" tabindex="0" aria-label="Printout">{ excerpt.text.clone() }</pre> },
            if excerpt.is_whole {
                Html::default()
            } else {
                note("Only the end is shown and copied. The download has every line.")
            },
            row(vec![
                button(copy_label(&shell, "Copy"), shell::Action::Copy(excerpt.text.clone()))
                    .html(),
                button("Download", StudyAction::DownloadPrintout).html(),
            ]),
        ]),
    };
    panel(
        "Print this game",
        vec![group("segments outputs", "PRINT", Output::ALL.map(toggle).into()), printed],
    )
}
