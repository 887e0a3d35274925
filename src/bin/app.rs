fn main() {
    glasshouse::ui::start();
}
