//! Finding the JSON object in a text, and taking typed fields and the rules from it.

use alloc::string::{String, ToString};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::Rules;
use crate::notation::array::numbers::whole;
use crate::notation::error::Excerpt;
use crate::notation::stated::{Part, PartialRules};
use crate::notation::text::{is_separator, raw_lines, strip_comment};
use crate::notation::{ParseError, Reader};

/// The fields in which the rules may be nested.
pub(super) const NESTS: [&str; 4] = ["configuration", "config", "rules", "observation"];

/// The one object in `text`, which may have a title above it and comments.
pub(super) fn parse(text: &str) -> Result<Map<String, Value>, ParseError> {
    // Titles and comments become blank lines, so that errors keep their line numbers.
    let mut json = String::new();
    let mut begun = false;
    for line in raw_lines(text).map(strip_comment) {
        let line = if begun { line } else { line.trim_start_matches(is_separator) };
        begun |= line.starts_with('{');
        json.extend([if begun { line } else { "" }, "\n"]);
    }
    if !json.contains('"') {
        // Python prints a dictionary in its own words.
        let words = [("'", "\""), ("True", "true"), ("False", "false"), ("None", "null")];
        json = words.into_iter().fold(json, |json, (python, word)| json.replace(python, word));
    }
    let mut values = serde_json::Deserializer::from_str(json.trim_end()).into_iter();
    let object = values.next().unwrap_or_else(|| Ok(Map::new())).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let line = text.contains(['\n', '\r']).then_some(error.line());
        ParseError::syntax(format_args!("the JSON is not valid: {cause}")).at_line(line)
    })?;
    match json[values.byte_offset()..].trim_start_matches(is_separator).chars().next() {
        None => Ok(object),
        Some('{') => Err(ParseError::several_positions()),
        Some(_) => Err(ParseError::syntax("there is more text after the JSON object")),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Object<'a>(pub(super) &'a Map<String, Value>);

impl<'a> Object<'a> {
    /// The field `name`, unless it is missing or `null`.
    pub(super) fn field(self, name: &str) -> Option<&'a Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    /// The object in the field `name`.
    pub(super) fn inner(self, name: &str) -> Option<Self> {
        self.field(name)?.as_object().map(Self)
    }

    /// The field `name` if it is there, which must be `what`.
    pub(super) fn get<T: DeserializeOwned>(
        self,
        name: &str,
        what: &str,
    ) -> Result<Option<T>, ParseError> {
        let wrong = |_| ParseError::syntax(format_args!("\"{name}\" must be {what}"));
        self.field(name).map(|value| T::deserialize(value).map_err(wrong)).transpose()
    }

    /// All that the object says about the rules, under any of their names and in any place.
    pub(super) fn rules(self) -> Result<PartialRules, ParseError> {
        let caption = self.field("rules").and_then(Value::as_str);
        let caption = caption.and_then(|text| text.parse::<Rules>().ok());
        let mut rules = caption.map_or(PartialRules::NONE, PartialRules::from);
        let nested = NESTS.into_iter().filter_map(|name| self.inner(name));
        for (name, value) in [self].into_iter().chain(nested).flat_map(|object| object.0) {
            let Some(part) = Part::named(name).filter(|_| !value.is_null()) else { continue };
            let name = Excerpt(name);
            let wrong = || ParseError::syntax(format_args!("{name} must be a whole number"));
            let size = size(value).ok_or_else(wrong)?;
            if let Some(other) = rules.part_mut(part).replace(size).filter(|&other| other != size) {
                let message = format_args!("{name} is {size}, but another field says {other}");
                return Err(ParseError::contradiction(message));
            }
        }
        Ok(rules)
    }

    /// `reader`, overruled by the object's rules.
    pub(super) fn sized(self, reader: &Reader) -> Result<Reader, ParseError> {
        Ok(Reader { given: self.rules()?.or(reader.given), ..*reader })
    }
}

/// A whole number, which may be in quotes.
pub(super) fn size(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    whole(number)?.try_into().ok()
}
