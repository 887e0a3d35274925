// A reporter that ends the run with one plain line.
export default class Tally {
  onBegin(_config, suite) {
    this.suite = suite;
  }

  onExit() {
    const outcomes = this.suite?.allTests().map((test) => test.outcome()) ?? [];
    const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
    console.log(`${count("expected")} passed, ${count("unexpected")} failed`);
  }
}
