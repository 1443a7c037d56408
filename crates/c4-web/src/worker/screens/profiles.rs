//! The people who play here.

use c4_online::LONGEST_NAME;
use c4_play::Experience;
use c4_play::present::Icon;
use c4_play::present::profiles::{ABOUT, ADD, FIELD, IN_USE, RENAME, TITLE, WHO};
use c4_play::store::{Profile, ProfileId, Profiles};

use super::context::Context;
use crate::worker::action::{Action, ProfileAction};
use crate::worker::frame::{Button, Part, Screen};

pub(super) fn screen(context: Context, profiles: &Profiles) -> Screen {
    let button = |label: &str, action| context.button(label, Action::Profile(action));
    let row = |&Profile { id, ref name }: &Profile| {
        let (name, is_in_use) = (name.as_str(), id == context.store.profile());
        let switch = button(name, ProfileAction::Switch(id)).lit(is_in_use);
        let delete = button("Delete", ProfileAction::AskToDelete(id)).with_icon(Icon::Bin);
        let buttons = vec![
            Button { detail: is_in_use.then(|| IN_USE.into()), ..switch },
            Button { name: Some(format!("Delete {name}")), ..delete },
        ];
        Part::Buttons { buttons }
    };
    let add = button(ADD, ProfileAction::Add).main(true);
    let form = vec![
        Part::Field {
            label: FIELD,
            value: String::new(),
            longest: LONGEST_NAME,
            action: add.action,
        },
        Part::Buttons { buttons: vec![button(RENAME, ProfileAction::Rename), add] },
    ];
    context.page(TITLE, ABOUT, profiles.list.iter().map(row).chain([Part::card(form)]).collect())
}

/// A button for each profile. Someone who plays alone gets none.
pub(super) fn choice(
    context: Context,
    profiles: &Profiles,
    chosen: Option<ProfileId>,
    action: impl Fn(ProfileId) -> ProfileAction,
) -> Option<Part> {
    let button = |&Profile { id, ref name }: &Profile| {
        context.button(name.as_str(), Action::Profile(action(id))).lit(Some(id) == chosen)
    };
    let buttons = profiles.list.iter().map(button).collect();
    (profiles.list.len() > 1).then_some(Part::Choices { label: WHO, buttons })
}

/// The question of a first start.
pub(super) fn welcome(context: Context) -> Part {
    let answers = Experience::ALL.map(|answer| (answer.title(), Some(answer)));
    let button =
        |(label, answer)| context.button(label, Action::Profile(ProfileAction::Introduce(answer)));
    let buttons = answers.into_iter().chain([(Experience::SKIP, None)]).map(button).collect();
    Part::card(vec![Part::Choices { label: Experience::QUESTION, buttons }])
}
