//! Reading test files, through the same two calls that the page makes.

mod archives;
mod cases;
mod command;
mod foreign;
mod gift;
mod json;
mod limits;
mod markup;
mod packing;
mod round_trip;
mod sheets;
mod support;
mod typed_text;
mod workbooks;
mod writers;
mod xml;
