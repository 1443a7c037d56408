//! "Add; never remove, rename or redefine", as a comparison of outputs.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::script::Case;

/// The lists that may gain items. The record has one for each level.
const GROWING_LISTS: [&str; 1] = ["record"];

/// The types of the network messages in a recording. A peer of that release ignores any other.
pub(crate) fn message_types(cases: &[Case]) -> BTreeSet<String> {
    let lines = cases.iter().flat_map(|case| &case.steps).flat_map(|step| &step.output);
    lines.filter_map(|line| Some(object(line)?["type"].as_str()?.to_owned())).collect()
}

/// Says where `today` fails a program that expects `released`.
pub(crate) fn outputs(released: &[String], today: &[String]) -> Result<(), String> {
    let fault = |cause: &str| format!("{cause}; today it gives:\n{}", today.join("\n"));
    for (old, new) in released.iter().zip(today) {
        match (object(old), object(new)) {
            (Some(old), Some(new)) => values("", &old, &new).map_err(|cause| fault(&cause))?,
            _ if old == new => {}
            _ => return Err(fault(&format!("{old:?} is now {new:?}"))),
        }
    }
    if released.len() == today.len() { Ok(()) } else { Err(fault("the number of lines differs")) }
}

fn object(line: &str) -> Option<Value> {
    serde_json::from_str(line).ok().filter(Value::is_object)
}

fn values(field: &str, released: &Value, today: &Value) -> Result<(), String> {
    match (released, today) {
        (Value::Object(old), Value::Object(new)) => old.iter().try_for_each(|(name, value)| {
            values(name, value, new.get(name).ok_or_else(|| format!("`{name}` is gone"))?)
        }),
        (Value::Array(old), Value::Array(new)) if GROWING_LISTS.contains(&field) => {
            let mut rest = new.iter();
            match old.iter().find(|old| !rest.any(|new| values(field, old, new).is_ok())) {
                Some(lost) => Err(format!("`{field}` has lost {lost}")),
                None => Ok(()),
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).try_for_each(|(old, new)| values(field, old, new))
        }
        _ if released == today => Ok(()),
        _ => Err(format!("`{field}` was {released} and is now {today}")),
    }
}

#[test]
fn only_additions_to_json_are_allowed() {
    let is_kept = |released: &str, today: &str| {
        let lines = |text: &str| text.lines().map(str::to_owned).collect::<Vec<_>>();
        outputs(&lines(released), &lines(today)).is_ok()
    };
    assert!(is_kept(r#"{"a":[{"b":1}]}"#, r#"{"c":2, "a":[{"b":1,"d":3}]}"#));
    assert!(is_kept(r#"{"record":[1,3]}"#, r#"{"record":[0,1,2,3]}"#));
    for (released, today) in [
        (r#"{"a":null}"#, "{}"),
        (r#"{"a":[{"b":1}]}"#, r#"{"a":[{"b":"1"}]}"#),
        (r#"{"a":[1]}"#, r#"{"a":[1,2]}"#),
        (r#"{"record":[1,3]}"#, r#"{"record":[1,2]}"#),
        (r#"{"record":[1,3]}"#, r#"{"record":[3,1]}"#),
        ("4455 18", "4455  18"),
        ("3", "3\n4"),
        ("3\n4", "3"),
    ] {
        assert!(!is_kept(released, today), "{released} became {today}");
    }
}
