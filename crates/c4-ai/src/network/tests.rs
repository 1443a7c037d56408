use c4_core::{Cell, Color, Position, Rules};

use super::inputs::planes;
use super::weights::weight_count;
use super::*;
use crate::RandomGames;
use crate::bitboard::{Board, Geometry, Word, widest};
use crate::cpu::Cpu;

/// The discs of `color` in lines that are still open, and the empty cells of those that are not
/// upright and lack two discs at most.
fn scan(position: &Position, color: Color) -> [Vec<Cell>; 2] {
    let rules = position.rules();
    let cell_at = |column: isize, row: isize| {
        let is_there = |cell: &Cell| {
            (cell.column().index() as isize, cell.row().index() as isize) == (column, row)
        };
        rules.all_cells().find(is_there)
    };
    let (mut live, mut close) = (Vec::new(), Vec::new());
    for start in rules.all_cells() {
        for (right, up) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let (column, row) = (start.column().index() as isize, start.row().index() as isize);
            let steps = 0..rules.connect() as isize;
            let line = steps.map(|step| cell_at(column + step * right, row + step * up));
            let line =
                line.map(|cell| cell.filter(|&cell| position.get(cell) != Some(color.opponent())));
            let Some(line) = line.collect::<Option<Vec<_>>>() else { continue };
            let (discs, gaps): (Vec<Cell>, Vec<Cell>) =
                line.iter().partition(|&&cell| position.get(cell).is_some());
            live.extend(discs);
            if right == 1 && gaps.len() <= 2 {
                close.extend(gaps);
            }
        }
    }
    [live, close]
}

#[test]
fn the_planes_are_those_of_a_scan_of_every_line() {
    for (cols, rows, connect, plies) in
        [(5, 4, 3, 7), (8, 7, 4, 30), (9, 7, 5, 41), (12, 10, 6, 70)]
    {
        let rules = Rules::new(cols, rows, connect).unwrap();
        let geometry = widest(rules);
        for game in RandomGames::new(rules, plies).take(3) {
            let position = game.position();
            let found = planes(&geometry, &Board::new(&geometry, position), plies);
            let bits = |cells: Vec<Cell>| {
                cells
                    .into_iter()
                    .map(|cell| geometry.bit(cell))
                    .fold(Word::ZERO, std::ops::BitOr::bitor)
            };
            assert_eq!([found[1], found[2]], scan(position, Color::Red).map(bits), "{position:?}");
            assert_eq!(
                [found[4], found[5]],
                scan(position, Color::Yellow).map(bits),
                "{position:?}"
            );
        }
    }
}

/// The weights are large enough to overflow.
#[test]
fn updating_by_the_move_gives_the_same_numbers_as_starting_afresh_on_every_processor() {
    let (rules, mut random) = (Rules::new(12, 10, 6).unwrap(), fastrand::Rng::with_seed(1));
    for size in [200, i16::MAX] {
        let weights: Vec<_> = (0..weight_count(rules)).map(|_| random.i16(-size..size)).collect();
        let (network, geometry) = (Network::new(rules, &weights), widest(rules));
        let plain = Evaluator::new(geometry, &network, Cpu::supported().next().unwrap());
        let game = RandomGames::new(rules, 80).next().unwrap();
        for cpu in Cpu::supported() {
            let evaluator = Evaluator::new(geometry, &network, cpu);
            let mut sums = evaluator.blank();
            for position in game.positions() {
                let (board, ply) = (Board::new(&geometry, &position), position.ply());
                let outputs = evaluator.evaluate(&board, ply, &sums.clone(), &mut sums);
                let afresh = plain.start(board, ply);
                assert_eq!((outputs, sums), (afresh.outputs, afresh.sums), "{cpu:?}");
            }
        }
    }
}

#[test]
fn a_file_reads_back_and_any_damage_shows() {
    let weights = [1, -2, i16::MIN, 300];
    let whole = file::to_file(&weights);
    assert!(file::is_whole(&whole) && file::weights(&whole) == weights);
    for index in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[index] ^= 4;
        assert!(!file::is_whole(&flipped) && !file::is_whole(&whole[..index]));
    }
}

/// It learns from each game and its mirror image, but nothing forces it to treat them alike.
#[test]
#[cfg(feature = "networks")]
fn each_shipped_network_has_an_opinion_that_a_mirror_mostly_keeps() {
    assert_eq!(learned_rules().count(), 8);
    for rules in learned_rules() {
        let geometry = widest(rules);
        let evaluator = Evaluator::new(geometry, shipped(rules).unwrap(), Cpu::detect());
        let (mut opinions, mut differences) = (0, 0);
        for game in RandomGames::new(rules, 20).quiet(true).take(30) {
            let board = Board::new(&geometry, game.position());
            let [lead, image] = [board, board.map(|cells| geometry.mirror(cells))]
                .map(|board| evaluator.start(board, 20).outputs.lead);
            opinions += lead.abs();
            differences += (lead - image).abs();
        }
        assert!(2 * differences < opinions, "{rules}: {differences} of {opinions}");
    }
}
