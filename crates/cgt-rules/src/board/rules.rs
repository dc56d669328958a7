//! The rules of both players, compiled once, with all that follows from them alone.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Formatter};
use std::sync::{LazyLock, OnceLock};

use cgt_core::arrange::Arranged;
use cgt_core::{Error, Player, Result};
use itertools::Itertools;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::alphabet::{Alphabet, Codes, each};
use super::estimate::{self, Runway};
use super::pattern::Pattern;
use super::program::Programs;
use super::rule::{FREE, Letters, Rule, WALL, read_rules};
use super::symmetry::{self, Recolouring, Symmetry};
use super::{BoardGame, ending, text};

/// The rules of a game on a board. Each player has some rules `BEFORE -> AFTER`, parted by `;`.
///
/// | In a rule | Means |
/// |---|---|
/// | an ASCII letter or digit, `.` or `#` | a cell that holds this symbol |
/// | `\|` | the next row |
/// | `?` | any cell in BEFORE, and the cell as it is in AFTER |
/// | `[ab]`, `[^ab]` | in BEFORE, any of these symbols, and any other |
/// | `, mirrored` | the left-right mirror image is a rule too |
/// | `, turned` | all rotations and mirror images are rules too |
///
/// A move lays BEFORE anywhere that it matches, and writes AFTER there. All cells beyond the edge are
/// `#`. It is no move if it changes nothing, or would change a cell beyond the edge.
///
/// The same rules are compiled once, and are then kept for as long as the process runs. So this is
/// one pointer, and positions under the same rules can be equal.
///
/// ```
/// use cgt_rules::{BoardRules, Game, Player};
///
/// let toads = BoardRules::new("t. -> .t; tf. -> .ft", ".f -> f.; .tf -> ft.")?;
/// let options = toads.position("t.tf.")?.moves(Player::Left).map(|it| it.board()).collect::<Vec<_>>();
/// assert_eq!(options, [".ttf.", "t..ft"]);
/// # Ok::<(), cgt_rules::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct BoardRules(pub(super) &'static Compiled);

pub(super) struct Compiled {
    /// No other compiled rules have this number.
    pub serial: u32,
    pub texts: [String; 2],
    rules: [Vec<Rule>; 2],
    /// The letters that a board may have.
    pub letters: Letters,
    pub alphabet: Alphabet,
    /// The number of bits of a code.
    pub planes: usize,
    /// Each has an anchor. Right has none in an impartial game.
    pub patterns: [Vec<Pattern>; 2],
    /// The sets of codes that the patterns look for.
    pub tested: Vec<Codes>,
    /// Those of several codes.
    pub classes: Vec<Codes>,
    /// Those that do not transpose the board, and those that do.
    pub symmetries: [Vec<Symmetry>; 2],
    /// The exchange of symbols with which a half turn gives the negative, if there is one and no move
    /// enables another: see [`pairing`](super::pairing).
    pub pairing: Option<Recolouring>,
    pub runways: Vec<Runway>,
    /// Whether some move leaves a cell that no move can change again. Only then do boards often fall apart.
    pub uses_up_cells: bool,
    pub is_impartial: bool,
    /// Whether each player has a move just when the other has.
    pub is_dicotic: bool,
    ends: OnceLock<bool>,
    pub programs: Programs,
}

/// The texts of the rules, the letters besides theirs, and whether any cell may be frozen.
type Key = (String, Letters, bool);

#[derive(Default)]
struct Library {
    by_key: FxHashMap<Key, &'static Compiled>,
    count: u32,
}

static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(Mutex::default);

fn key([left, right]: [&str; 2], other_letters: Letters, must_freeze: bool) -> Key {
    (format!("{}:{left}{right}", left.len()), other_letters, must_freeze)
}

impl BoardRules {
    /// The most cells of a board, as in 32x32.
    pub const MOST_CELLS: usize = 1024;
    /// The most cells of one rule.
    pub const MOST_CELLS_OF_A_RULE: usize = 256;
    /// The most cells that all rules look at together, with each of their images.
    pub const MOST_CELLS_OF_ALL_RULES: usize = 32_768;

    /// The game in which Left and Right have these rules. Either may have none.
    ///
    /// # Errors
    /// If a rule is malformed, or the rules are beyond the limits. The error names the rule.
    pub fn new(left: &str, right: &str) -> Result<BoardRules> {
        let as_given = key([left, right], 0, false);
        if let Some(&known) = LIBRARY.lock().by_key.get(&as_given) {
            return Ok(BoardRules(known));
        }
        let rules = [read_rules(left, Player::Left)?, read_rules(right, Player::Right)?];
        let compiled = Compiled::shared(&rules, 0, false)?;
        LIBRARY.lock().by_key.insert(as_given, compiled);
        Ok(BoardRules(compiled))
    }

    /// The position with this board. Rows are parted by `|`, `/` or line breaks, and cells by nothing,
    /// blanks, tabs or commas.
    ///
    /// # Errors
    /// If the board is ragged or too large, or has something that is no cell.
    pub fn position(self, board: &str) -> Result<BoardGame> {
        text::read(self.0, board, None)
    }

    /// As [`position`](Self::position), but a move may change only some cells. The `region` has the
    /// shape of the board, with `.` for a cell that may change and `#` for one that may not.
    ///
    /// ```
    /// use cgt_rules::{BoardRules, Game, Player};
    ///
    /// let position = BoardRules::new("x. -> xx", "")?.position_within("x.x.", "###.")?;
    /// assert_eq!(position.moves(Player::Left).count(), 1);
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `position`, and if the region has another shape or other symbols.
    pub fn position_within(self, board: &str, region: &str) -> Result<BoardGame> {
        text::read(self.0, board, Some(region))
    }

    /// The rules of `player`, as they are printed.
    pub fn of(self, player: Player) -> &'static str {
        &self.0.texts[player]
    }

    /// Whether both players have the same rules, however they are written.
    pub fn is_impartial(self) -> bool {
        self.0.is_impartial
    }

    /// Whether some weighting of symbols and places shows that all play ends, on any board. If not,
    /// play may still end, which the solver finds out.
    ///
    /// ```
    /// use cgt_rules::BoardRules;
    ///
    /// assert!(BoardRules::new("t. -> .t", ".f -> f.")?.is_known_to_end());
    /// assert!(!BoardRules::new("t. -> .t, mirrored", "")?.is_known_to_end());
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    pub fn is_known_to_end(self) -> bool {
        *self.0.ends.get_or_init(|| ending::is_proved(self.0.patterns.iter().flatten().collect()))
    }

    /// How many symmetries were found, the identity included. Each is an image of the board, perhaps
    /// with an exchange of symbols, of players, or of both.
    pub fn symmetry_count(self) -> usize {
        self.0.symmetries.iter().map(Vec::len).sum()
    }
}

impl Debug for BoardRules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BoardRules").field(&self.0.texts[0]).field(&self.0.texts[1]).finish()
    }
}

fn named_letters(rules: &[Vec<Rule>; 2]) -> Letters {
    rules.iter().flatten().fold(0, |letters, rule| letters | rule.letters)
}

impl Compiled {
    /// The same rules, for a board with these `letters`, on which perhaps any cell may be frozen.
    pub(super) fn for_board(
        &'static self,
        letters: Letters,
        must_freeze: bool,
    ) -> Result<&'static Self> {
        let named = named_letters(&self.rules) | 1 << WALL | 1 << FREE;
        if named | letters == self.letters && !must_freeze {
            return Ok(self);
        }
        let freezes_anyway = !Compiled::shared(&self.rules, 0, false)?.alphabet.walls_only_block;
        Compiled::shared(&self.rules, letters & !named, must_freeze && !freezes_anyway)
    }

    fn shared(
        rules: &[Vec<Rule>; 2],
        other_letters: Letters,
        must_freeze: bool,
    ) -> Result<&'static Self> {
        let texts = rules.each_ref().map(|side| side.iter().join("; "));
        let key = key([&texts[0], &texts[1]], other_letters, must_freeze);
        if let Some(&known) = LIBRARY.lock().by_key.get(&key) {
            return Ok(known);
        }
        let compiled = Compiled::new(rules, texts, other_letters, must_freeze)?;
        let Library { by_key, count } = &mut *LIBRARY.lock();
        *count += 1;
        Ok(by_key
            .entry(key)
            .or_insert_with(|| Box::leak(Box::new(Compiled { serial: *count, ..compiled }))))
    }

    fn new(
        rules: &[Vec<Rule>; 2],
        texts: [String; 2],
        other_letters: Letters,
        must_freeze: bool,
    ) -> Result<Compiled> {
        let named = named_letters(rules);
        let letters = named | other_letters | 1 << WALL | 1 << FREE;
        let changes = rules.iter().flatten().flat_map(|rule| rule.rows.iter().flatten());
        let alphabet = Alphabet::new(letters, &changes.copied().collect_vec(), must_freeze);

        let (mut images, mut patterns, mut cells) = ([vec![], vec![]], [vec![], vec![]], 0);
        for player in Player::BOTH {
            for image in
                rules[player].iter().flat_map(|rule| Pattern::of_rule(rule, &alphabet)).unique()
            {
                patterns[player].extend(image.anchored().inspect(|case| cells += case.0.len()));
                images[player].push(image);
                if cells > BoardRules::MOST_CELLS_OF_ALL_RULES {
                    return Err(Error::too_large(format!(
                        "the rules and their images look at more than {} cells",
                        BoardRules::MOST_CELLS_OF_ALL_RULES
                    )));
                }
            }
        }
        let is_impartial = images[0].iter().arranged().eq(images[1].iter().arranged());
        if is_impartial {
            patterns[Player::Right].clear();
        }
        let conditions =
            |side: &Vec<Pattern>| side.iter().map(Pattern::condition).collect::<BTreeSet<_>>();
        let is_dicotic = is_impartial || conditions(&patterns[0]) == conditions(&patterns[1]);

        let exchangeable = alphabet.codes(|symbol| named >> symbol.letter & 1 == 1) & !1;
        let symmetries = symmetry::find(&images, alphabet.symbols.len(), exchangeable);
        let (transposing, others): (Vec<_>, Vec<_>) =
            symmetries.into_iter().partition(|it| it.image.is_transposed);
        let cells = || patterns.iter().flatten().flat_map(|pattern| &pattern.0);
        let tested = cells().flat_map(|cell| [cell.matched(), cell.changed]).unique().collect_vec();
        let may_enable = cells().any(|cell| cell.may_enable(&tested));
        let pairing = others.iter().find(|Symmetry { image, recolouring, negates }| {
            let is_half_turn =
                image.is_mirrored && image.is_flipped && recolouring.is_own_inverse();
            is_half_turn && (*negates || is_impartial) && !may_enable
        });
        let changeable = cells().fold(0, |all, cell| all | cell.changed);
        Ok(Compiled {
            runways: if is_impartial {
                Vec::new()
            } else {
                estimate::runways(&patterns, alphabet.symbols.len())
            },
            uses_up_cells: cells()
                .any(|cell| cell.changed != 0 && changeable >> cell.target & 1 == 0),
            serial: 0,
            texts,
            rules: rules.clone(),
            letters,
            planes: alphabet.planes(),
            alphabet,
            classes: tested.iter().copied().filter(|codes| codes.count_ones() > 1).collect(),
            tested,
            pairing: pairing.map(|symmetry| symmetry.recolouring.clone()),
            patterns,
            symmetries: [others, transposing],
            is_impartial,
            is_dicotic,
            ends: OnceLock::new(),
            programs: Programs::default(),
        })
    }

    /// Where the cells that hold one of `codes` are, among the [sets](super::grid::Grid::sets) of a board.
    pub(super) fn set_of(&self, codes: Codes) -> usize {
        let class = self.classes.iter().position(|&class| class == codes);
        class.map_or_else(|| each(codes).sum(), |class| self.alphabet.symbols.len() + class)
    }
}
