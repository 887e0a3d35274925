//! Numbers as people read and type them.
//!
//! Decimals go through integers, because Rust's float formatting would add 10 kB to the page.

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `counted(1, "card")` is `1 card`, and `counted(2, "card")` is `2 cards`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// Rounded to `places`, with a true minus sign, and never `−0.0`.
pub fn decimal(value: f64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let mut whole = value.abs() as u64;
    let mut fraction = (value.abs().fract() * unit as f64).round() as u64;
    if fraction == unit {
        (whole, fraction) = (whole.saturating_add(1), 0);
    }
    let sign = if value < 0.0 && (whole, fraction) != (0, 0) { "−" } else { "" };
    match places as usize {
        0 => format!("{sign}{}", grouped(whole)),
        width => format!("{sign}{}.{fraction:0width$}", grouped(whole)),
    }
}

/// A change: like [`decimal`], with a plus sign on a gain.
pub fn signed(value: f64, places: u32) -> String {
    let text = decimal(value, places);
    let is_gain = value > 0.0 && text != decimal(0.0, places);
    if is_gain { format!("+{text}") } else { text }
}

/// A share of 1 as a percentage.
pub fn percent(share: f64, places: u32) -> String {
    decimal(share * 100.0, places) + "%"
}

/// Reads a typed whole number within limits, or says what is wrong with it, calling it `name`.
/// Thousands may be grouped with commas, as the page itself prints them.
pub fn whole_number(name: &str, typed: &str, least: u64, most: u64) -> Result<u64, String> {
    let typed = typed.trim();
    let number = typed.replace(',', "").parse().ok();
    number
        .filter(|&number| !typed.contains(',') || grouped(number) == typed)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| {
            let (least, most) = (grouped(least), grouped(most));
            let found = match typed {
                "" => "but it is empty".to_owned(),
                _ => format!("not “{}”", excerpt(typed)),
            };
            format!("{name} must be a whole number from {least} to {most}, {found}.")
        })
}

/// Enough of someone's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
