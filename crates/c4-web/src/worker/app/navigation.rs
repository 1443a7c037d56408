//! From an address to a screen, and back.

use c4_core::{Cell, Color, Game, Variations};
use c4_online::{Clock, room_at};
use c4_play::present::game::REVIEW;
use c4_play::store::Tag;
use c4_play::{
    Activity, AnalysisInput, ExerciseInput, Input, ModeView, Opening, PuzzleKind, Refusal,
    ReviewInput, SavedGame, Seats, SetupInput, Subject,
};
use url::{Position, Url};

use super::App;
use crate::worker::action::Form;
use crate::worker::route::{LinkError, Page, Route};
use crate::worker::screens::Listing;

impl App {
    /// Goes to the screen at `url`. If there is none, it says why and stays.
    pub(super) fn open(&mut self, url: &str) {
        self.route = None;
        self.dialog = None;
        match self.route_at(url) {
            Ok(route) => self.go(route),
            Err(error) => self.news.refuse(error),
        }
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        if matches!(page, Page::Front | Page::NewGame) {
            self.form = Form::new(self.driver.settings());
        }
        if page == Page::NewGame {
            self.form.clock = self.view.terms.clock.map(Clock::control);
            self.form.opening = self.view.terms.opening;
        }
        let listing = self.listing(page);
        let problems = listing.history.problems.iter().chain(&listing.profiles.problems);
        problems.take(1).for_each(|problem| self.news.toast(problem));
        (self.page, self.dialog) = (Some((page, listing)), None);
    }

    pub(super) fn listing(&mut self, page: Page) -> Listing {
        match page {
            Page::Front => Listing {
                is_newcomer: self.driver.is_newcomer(),
                profiles: self.driver.profiles(),
                ..Listing::games(self.store().unfinished())
            },
            Page::Profiles => Listing { profiles: self.driver.profiles(), ..Listing::default() },
            Page::History => Listing::games(self.store().history()),
            Page::Lessons | Page::Puzzles => Listing::of(self.driver.learner()),
            Page::NewGame => Listing::default(),
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        if let Route::Page(page) = route {
            return self.turn_to(page);
        }
        // Back mostly leads to a mode that waits under the one in hand.
        while !self.mode_route().is_same(&route) || self.is_behind() {
            if self.driver.send(Input::Close).is_err() {
                return self.rebuild(route);
            }
        }
        self.page = None;
    }

    /// Whether another tab, or an import, has taken what is on the board further.
    fn is_behind(&self) -> bool {
        let stored = self.driver.tag().and_then(|tag| self.store().find(tag));
        stored.is_some_and(|entry| !entry.saved.has_play_of(&self.driver.saved()))
    }

    /// The address of the screen that is up.
    pub(super) fn route(&self) -> Route {
        self.page.as_ref().map_or_else(|| self.mode_route(), |&(page, _)| Route::Page(page))
    }

    /// A room on the page's own server has the same link for a browser as for a program.
    pub(super) fn url_of(&self, route: &Route) -> String {
        match route {
            Route::Page(Page::Front) => "./".to_owned(),
            Route::Room(room) if !room.is_empty() && self.server.as_ref() == Some(&self.base) => {
                format!("./{room}")
            }
            _ => format!("./#{route}"),
        }
    }

    /// The link that gives someone else what is on the board, and nothing of the player's.
    pub(super) fn shared_link(&self) -> String {
        if let Some(link) = self.view.live_link() {
            return link;
        }
        let SavedGame { game, early, .. } = self.driver.saved();
        let saved = SavedGame { early, ..SavedGame::from_game(game, Seats::HUMANS) };
        let route = match self.mode_route() {
            Route::Review(.., at) => Route::Review(saved, None, at),
            Route::Game(..) | Route::Room(_) if saved.status().is_over() => {
                Route::Review(saved, None, None)
            }
            Route::Game(..) | Route::Room(_) => Route::Analysis(Variations::new(saved.game), None),
            Route::Analysis(lines, _) => Route::Analysis(lines, None),
            Route::Puzzle(_, start) => Route::Puzzle(PuzzleKind::Mixed, start),
            route => route,
        };
        format!("{}#{route}", self.base)
    }

    pub(super) fn route_at(&self, url: &str) -> Result<Route, LinkError> {
        let url = Url::parse(url).or(Err(LinkError::Unknown))?;
        let rest = url[..Position::AfterQuery].strip_prefix(self.base.as_str()).unwrap_or_default();
        let (name, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        let is_room = self.server.as_ref() == Some(&self.base) && !room_at(name).is_empty();
        match url.fragment().unwrap_or_default() {
            "" if is_room => Ok(Route::Room(format!("{}{query}", room_at(name)))),
            fragment => fragment.parse(),
        }
    }

    /// The address of the session's screen.
    fn mode_route(&self) -> Route {
        let (view, saved, tag) = (self.driver.view(), self.driver.saved(), self.driver.tag());
        match view.mode {
            ModeView::Game(_) => match view.online.and_then(|online| self.room_of(&online.address))
            {
                Some(room) => Route::Room(room),
                None => Route::Game(saved, tag),
            },
            ModeView::Review(open) => Route::Review(saved, tag, open.review.map(|_| open.number)),
            ModeView::Analysis(study) => Route::Analysis(study.lines, tag),
            ModeView::Progress(_) => Route::Activity(Activity::Progress),
            ModeView::Setup(setup) => {
                Route::Setup(view.game, setup.error.map_or_else(Vec::new, |_| setup.discs))
            }
            ModeView::Exercise(task) => match task.subject {
                Subject::Puzzle(puzzle) => {
                    Route::Puzzle(puzzle.kind, puzzle.start.map(|game| *game))
                }
                Subject::Training(training) => Route::Activity(training.activity),
                Subject::Lesson(place) => {
                    let step = place.step.min(place.lesson().steps.len() - 1);
                    Route::Lesson { index: place.index, step }
                }
            },
        }
    }

    /// Opens the mode of `route` anew, over the game at the bottom or in its place.
    fn rebuild(&mut self, route: Route) {
        let result = match route {
            Route::Page(page) => return self.turn_to(page),
            Route::Room(room) => return self.enter(&room),
            Route::Game(..) if self.asks_to_leave() => return,
            Route::Game(saved, tag) => {
                self.put_on_board(saved, tag);
                Ok(())
            }
            Route::Review(saved, tag, at) => self.open_review(saved, tag, at),
            Route::Analysis(lines, tag) => match tag.and_then(|tag| self.store().find(tag)) {
                Some(study) => self.driver.analyze_entry(&study),
                None => self.driver.explore(lines),
            },
            Route::Setup(game, discs) => self.open_setup(game, &discs),
            Route::Activity(activity) => self.driver.send(activity),
            // These count only if they begin afresh.
            Route::Puzzle(
                kind @ (PuzzleKind::Daily | PuzzleKind::Mistakes | PuzzleKind::Streak),
                _,
            )
            | Route::Puzzle(kind, None) => self.driver.send(Activity::Puzzles(kind)),
            Route::Puzzle(kind, Some(game)) => self.driver.pose(game, kind),
            Route::Lesson { index, step } => self.open_lesson(index, step),
        };
        self.show_session(result);
    }

    /// The history has the game as it is now, and who plays it; a link only as it was.
    fn put_on_board(&mut self, saved: SavedGame, tag: Option<Tag>) {
        match tag.and_then(|tag| self.store().find(tag)) {
            Some(entry) => self.driver.resume(&entry),
            None if saved.game.position().ply() == 0 => self.driver.open(saved),
            None => self.driver.look_at(saved),
        }
    }

    fn open_review(
        &mut self,
        saved: SavedGame,
        tag: Option<Tag>,
        at: Option<usize>,
    ) -> Result<(), Refusal> {
        if !self.driver.view().can.open {
            return Err(Refusal::NotUntilOver);
        } else if saved.game.moves().is_empty() {
            return Err(Refusal::NothingToReview);
        } else if tag.is_none() || tag != self.driver.tag() || self.is_behind() {
            match self.room_held_for(tag) {
                Some(room) => self.enter(&room),
                None => self.put_on_board(saved, tag),
            }
        }
        let Some(number) = at else { return self.driver.send(REVIEW) };
        self.driver.send(Input::OpenReview(Opening::End))?;
        self.driver.send(ReviewInput::Step(number))
    }

    fn open_setup(&mut self, game: Game, discs: &[(Cell, Color)]) -> Result<(), Refusal> {
        self.driver.explore(Variations::new(game))?;
        self.driver.send(AnalysisInput::SetUp)?;
        discs.iter().try_for_each(|&(cell, color)| {
            self.driver.send(SetupInput::Brush(Some(color)))?;
            self.driver.send(SetupInput::Touch(cell))
        })
    }

    fn open_lesson(&mut self, index: usize, step: usize) -> Result<(), Refusal> {
        self.driver.send(Activity::Lesson(index))?;
        (0..step).try_for_each(|_| self.driver.send(ExerciseInput::Next))
    }
}
