//! Each kind of reason against the rules and a plain minimax, on several boards.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::tactics::off_centre;

/// Slips are checked here too, since solving the samples by minimax is most of the work.
#[test]
fn every_slip_and_reason_is_true_and_each_kind_occurs_on_several_boards() {
    let (mut coach, mut boards) = (coach(), HashMap::<Motif, HashSet<Rules>>::new());
    let mut slips = HashSet::new();
    for (mut minimax, positions) in samples() {
        for position in positions {
            let hint = coach.hint(&position, &unlimited()).unwrap();
            let mut explanations: Vec<Explanation> =
                hint.explanation().into_iter().cloned().collect();
            assert!(true_best(&mut minimax, &position).contains(&hint.column()));
            for column in position.legal_columns() {
                let attempt = coach.attempt(&position, column, &unlimited()).unwrap();
                faults::check_slip(&mut minimax, &position, &attempt);
                let judged = attempt.review();
                slips.extend(judged.slip());
                assert_eq!(judged.explanation().is_some(), judged.is_fault());
                if let Some(explanation) = judged.explanation() {
                    check_refutation(&mut minimax, judged, explanation);
                    check_clue(judged);
                    explanations.push(explanation.clone());
                }
            }
            for explanation in explanations {
                check_length(&explanation);
                check_marks(explanation.diagram());
                check_motif(&mut minimax, &explanation);
                check_moves(&mut minimax, &explanation);
                assert_eq!(
                    &play(&position, explanation.diagram().moves()),
                    explanation.diagram().position()
                );
                boards.entry(explanation.motif()).or_default().insert(position.rules());
            }
        }
    }
    assert_eq!(slips.len(), 5, "{slips:?}");
    let counts: HashMap<Motif, usize> =
        boards.iter().map(|(&motif, rules)| (motif, rules.len())).collect();
    // On boards this small, no reason is too deep.
    assert_eq!(counts.len(), 17, "{counts:?}");
    assert!(counts.values().all(|&count| count >= 3), "{counts:?}");
}

/// It ends on the four, and the winner has a forced win all along it. A slip's is best play, and so
/// is a rule of thumb's, which may lead to a draw.
fn check_refutation(minimax: &mut Minimax, judged: &MoveReview, explanation: &Explanation) {
    let (start, line) = (explanation.start(), explanation.refutation());
    if !explanation.motif().is_decisive() && explanation.motif() != Motif::Deep {
        return assert!(is_best_play(minimax, &play(start, &line[..1]), &line[1..]));
    }
    let end = play(start, line);
    let winner = end.status().winner().expect("a refutation ends on a four");
    assert_eq!(end.winning_cells(), explanation.four());
    if line[0] == judged.column() {
        assert_eq!(winner, judged.color().opponent());
    } else {
        assert!(
            winner == judged.color()
                && judged.best().contains(&line[0])
                && explanation.gives_answer()
        );
    }
    for plies in 1..line.len() {
        assert_eq!(true_winner(minimax, &play(start, &line[..plies])), Some(winner));
    }
    if judged.slip().is_some() {
        assert!(explanation.motif().is_concrete(), "{explanation:?}");
        assert_eq!(line.len(), minimax.column_score(start, line[0]).plies_to_end(start));
    }
    if explanation.motif() == Motif::Deep {
        assert!(is_best_play(minimax, &play(start, &line[..1]), &line[1..]));
    }
}

/// With the answer withheld there is still something to say, and a clue names no column.
fn check_clue(judged: &MoveReview) {
    let why = judged.why(Numbering::FromOne, Answers::Withheld).unwrap();
    let is_clue = judged.diagram(Answers::Withheld).is_none();
    assert_eq!(why.contains("column "), !is_clue, "{why}");
}

fn check_length(explanation: &Explanation) {
    let why = explanation.why(Numbering::FromOne);
    assert!(why.ends_with('.') && why.matches('.').count() <= 4, "{why}");
    let simple = explanation.why(Wording::new(Numbering::FromOne).simple(true));
    assert!(simple.matches('.').count() == 1 && simple.len() <= 90, "{simple}");
}

/// Each marked threat lacks only its cell, and each marked line only marked cells.
fn check_marks(diagram: &Diagram) {
    let (position, all) = (diagram.position(), threats(diagram.position()));
    assert!(diagram.threats().iter().all(|threat| all.contains(threat)), "{diagram:?}");
    assert!(diagram.claimed().iter().all(|&cell| position.get(cell).is_none()));
    if !diagram.cells().is_empty() {
        // A rule of thumb marks lines that are only begun.
        let mut cells = diagram.lines().iter().flat_map(|line| line.cells());
        let is_cut = |cell| position.get(cell) == Some(diagram.color().opponent());
        return assert!(
            cells.all(|cell| !is_cut(cell) || diagram.cells().contains(&cell)),
            "{diagram:?}"
        );
    }
    for cell in diagram.lines().iter().flat_map(|line| line.cells()) {
        let is_marked = diagram.claimed().contains(&cell) || own_threats(diagram).contains(&cell);
        assert!(is_marked || position.get(cell) == Some(diagram.color()), "{diagram:?}");
    }
}

fn check_motif(minimax: &mut Minimax, explanation: &Explanation) {
    let diagram = explanation.diagram();
    let (position, color, cells) = (diagram.position(), diagram.color(), own_threats(diagram));
    let wins_at = |cell: &Cell| {
        position.landing(cell.column()) == Some(*cell) && position.would_win(cell.column(), color)
    };
    let last_move = diagram.moves().last().copied();
    let mut ends_with_best_move = || {
        let (last, lead) = diagram.moves().split_last().unwrap();
        true_best(minimax, &play(explanation.start(), lead)).contains(last)
    };
    let is_true = match explanation.motif() {
        Motif::WinInOne => explanation.start().to_move() == Some(color) && wins_at(&cells[0]),
        Motif::Block => {
            explanation.start().would_win(cells[0].column(), color) && wins_at(&cells[0])
        }
        Motif::UnderThreat => {
            position.to_move() == Some(color)
                && wins_at(&cells[0])
                && last_move == Some(cells[0].column())
        }
        Motif::SpoiledThreat => {
            let blocked = play(position, &[cells[0].column()]);
            position.to_move() != Some(color)
                && wins_at(&cells[0])
                && last_move == Some(cells[0].column())
                && true_winner(minimax, &blocked) != Some(color)
        }
        Motif::OpenThree => {
            let span = cells[1].column().index() - cells[0].column().index();
            span == position.rules().connect()
                && cells.iter().all(wins_at)
                && wins_next_move(position)
        }
        Motif::DoubleThreat => {
            cells.len() > 1 && cells.iter().all(wins_at) && wins_next_move(position)
        }
        Motif::StackedThreats => {
            let is_stack = cells[0].column() == cells[1].column()
                && cells[0].row().index() + 1 == cells[1].row().index();
            is_stack && explanation.four().contains(&cells[1])
        }
        Motif::ForcingRun => wins_next_move(position),
        Motif::NoSafeMove | Motif::OddThreat | Motif::EvenThreat => {
            runs_out_of_moves(minimax, explanation)
        }
        Motif::FollowUp => {
            let is_spare = |&column: &Column| {
                !diagram.claimed().iter().any(|cell| {
                    cell.column() == column && cell.row().index() == position.height(column) + 1
                })
            };
            following_up_works(
                position,
                diagram,
                &position.legal_columns().iter().filter(is_spare).collect::<Vec<_>>(),
            )
        }
        Motif::Centre => off_centre(position, last_move.unwrap()) <= 1 && ends_with_best_move(),
        Motif::KeyCell => !diagram.lines().is_empty() && ends_with_best_move(),
        Motif::UnderKeyCell => {
            let is_on_top = diagram.moves().windows(2).all(|pair| pair[0] == pair[1]);
            is_on_top && ends_with_best_move()
        }
        Motif::ComingThreat => {
            ends_with_best_move() && true_winner(minimax, position) == Some(color)
        }
        Motif::Trap => ends_with_best_move(),
        Motif::Deep => cells.is_empty(),
    };
    assert!(is_true, "{}\n{explanation:?}", explanation.why(Numbering::FromOne));
}

/// What is called best play is so, the replies after it are forced, and a claimed win is one.
fn check_moves(minimax: &mut Minimax, explanation: &Explanation) {
    let (start, diagram) = (explanation.start(), explanation.diagram());
    let (why, moves) = (explanation.why(Numbering::FromOne), diagram.moves());
    let lead_start = usize::from(start.to_move() != Some(diagram.color())).min(moves.len());
    let is_forced = |reply: usize| {
        let before = play(start, &moves[..reply]);
        before.would_win(moves[reply], diagram.color()) && !can_win(&before)
    };
    if explanation.motif().is_decisive() {
        let free = (lead_start + 1..moves.len()).step_by(2).rfind(|&reply| !is_forced(reply));
        let lead = &moves[lead_start..free.map_or(lead_start, |reply| reply + 1)];
        assert!(is_best_play(minimax, &play(start, &moves[..lead_start]), lead), "{why}");
        assert!(lead.is_empty() || why.to_lowercase().contains("best "), "{why}");
        let has_run = lead_start + lead.len() + 1 < moves.len();
        assert!(has_run || explanation.motif() != Motif::ForcingRun, "{why}");
    }
    if let Some((_, length)) = why.split_once(" a win in ") {
        let line = explanation.refutation();
        let moves = true_verdict(minimax, start, line[0]).moves().unwrap();
        assert!(length.starts_with(&moves.to_string()), "{why}");
    }
    if why.contains("force") && explanation.motif().is_decisive() {
        assert_eq!(true_winner(minimax, diagram.position()), Some(diagram.color()), "{why}");
    }
}

/// Whether, with best play from the diagram, the loser ends with only moves under threats, and
/// plays under the marked one.
fn runs_out_of_moves(minimax: &mut Minimax, explanation: &Explanation) -> bool {
    let (diagram, line) = (explanation.diagram(), explanation.refutation());
    let (color, threat) = (diagram.color(), diagram.threats()[0]);
    let last = play(explanation.start(), &line[..line.len() - 2]);
    let is_unsafe =
        |column| !last.would_win(column, color) && play(&last, &[column]).would_win(column, color);
    let parity_is_right = match explanation.motif() {
        Motif::OddThreat => threat.is_odd() && threat.is_timely(),
        Motif::EvenThreat => !threat.is_odd() && threat.is_timely(),
        _ => true,
    };
    parity_is_right
        && last.legal_columns().iter().all(is_unsafe)
        && own_threats(diagram).iter().any(|cell| explanation.four().contains(cell))
        && is_best_play(minimax, diagram.position(), &line[diagram.moves().len()..])
}

/// Whether the follower, answering just as the sentence says and never looking for a win, gets
/// every claimed cell that is played and the promised result, whatever the leader does.
fn following_up_works(position: &Position, diagram: &Diagram, spare: &[Column]) -> bool {
    if position.status().is_over() {
        return diagram.lines().is_empty() || position.status().winner() == Some(diagram.color());
    }
    position.legal_columns().iter().all(|lead| {
        let next = play(position, &[lead]);
        let answers = if spare.contains(&lead) {
            spare.iter().copied().filter(|&other| other != lead).collect()
        } else {
            vec![lead]
        };
        let works = |&answer: &Column| {
            let left: Vec<Column> =
                spare.iter().copied().filter(|&other| other != lead && other != answer).collect();
            next.after(answer).is_ok_and(|after| following_up_works(&after, diagram, &left))
        };
        !diagram.claimed().contains(&position.landing(lead).unwrap())
            && !answers.is_empty()
            && answers.iter().all(works)
    })
}

/// Whether every move lets the other side win at once.
fn wins_next_move(position: &Position) -> bool {
    position.legal_columns().iter().all(|column| can_win(&play(position, &[column])))
}

fn is_best_play(minimax: &mut Minimax, position: &Position, line: &[Column]) -> bool {
    (0..line.len())
        .all(|index| true_best(minimax, &play(position, &line[..index])).contains(&line[index]))
}

fn true_winner(minimax: &mut Minimax, position: &Position) -> Option<Color> {
    let Some(color) = position.to_move() else { return position.status().winner() };
    match minimax.score(position).outcome() {
        Outcome::Win => Some(color),
        Outcome::Draw => None,
        Outcome::Loss => Some(color.opponent()),
    }
}

fn own_threats(diagram: &Diagram) -> Vec<Cell> {
    let own = diagram.threats().iter().filter(|threat| threat.color() == diagram.color());
    own.map(|threat| threat.cell()).collect()
}
