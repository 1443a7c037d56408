//! The bot in the documentation, run as the page says.

use std::fs;

use c4_tests::Sandbox;

#[test]
#[ignore = "needs python3"]
fn it_has_twenty_lines_and_plays_a_match_without_a_forfeit() {
    let page = fs::read_to_string(c4_tests::root().join("docs/ugi.md")).unwrap();
    let after = page.lines().skip_while(|&line| line != "```python").skip(1);
    let bot: Vec<_> = after.take_while(|&line| line != "```").collect();
    assert_eq!(bot.len(), 20);

    let sandbox = Sandbox::new();
    sandbox.write("bot.py", bot.join("\n"));
    let commands = page.lines().filter_map(|line| shlex::split(line.strip_prefix("$ c4 ")?));
    let run = |words: Vec<String>| {
        let output = sandbox.run(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
        assert_eq!(output.stderr, "");
        output.success()
    };
    let outputs: Vec<_> = commands.map(run).collect();
    assert!(outputs[0].contains("\nugi:python3 bot.py: accuracy "), "{}", outputs[0]);
    assert!(outputs[1].contains("accuracy"), "{}", outputs[1]);
}
