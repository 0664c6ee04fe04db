//! Edits. Each makes a new board, or is refused and changes nothing.

use crate::{Board, Cell, Code, Error, Link, Result};

/// A change to a board. One that names a cell that is not on the board is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Adds a jump or a portal.
    Link(Cell, Cell),
    /// Moves the end that [`Board::link_at`] finds on the first cell to the second.
    MoveEnd(Cell, Cell),
    /// Removes the link that [`Board::link_at`] finds.
    Unlink(Cell),
    /// Builds walls. The exit, the start and portals are skipped, and the edit is refused only if that
    /// leaves no cell.
    Build(Vec<Cell>),
    /// Removes walls.
    Erase(Vec<Cell>),
    /// Moves the exit.
    Exit(Cell),
    /// Sets rows and columns, dropping what no longer fits. Jumps keep their squares' numbers; a maze's
    /// contents keep their rows and columns.
    Resize(i64, i64),
    /// Removes all links and walls and a maze's start, and puts the exit back.
    Clear,
    /// Sets rows and columns, and replaces the contents with random links from a seed.
    Random(i64, i64, u32),
    /// Sets or removes the start: an open cell of a maze, or [`Cell::OFF_BOARD`] for snakes and ladders.
    Start(Option<Cell>),
}

impl Board {
    /// The board after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self> {
        let rules = self.rules();
        match *edit {
            Edit::Link(from, to) => self.with_link_added((from, to)),
            Edit::MoveEnd(from, to) => self.with_end_moved(from, to),
            Edit::Unlink(cell) => self.with_link_removed(cell),
            Edit::Build(ref stroke) => rules.with_walls_built(stroke),
            Edit::Erase(ref stroke) => rules.with_walls_erased(stroke),
            Edit::Exit(cell) => rules.with_exit(cell),
            Edit::Start(cell) => rules.with_start(cell),
            Edit::Resize(rows, columns) => rules.resized(rows, columns),
            Edit::Clear => rules.cleared(),
            Edit::Random(rows, columns, seed) => rules.resized(rows, columns)?.randomized(seed),
        }
    }

    /// Which of [`links`](Self::links) an edit on this cell applies to: the jump that starts there, or else
    /// the last link that touches it.
    pub fn link_at(&self, cell: Cell) -> Option<usize> {
        let starting = self.rules().link_starting_at(cell);
        starting.or_else(|| self.links().iter().rposition(|link| link.0 == cell || link.1 == cell))
    }

    fn with_link_added(&self, link: Link) -> Result<Self> {
        self.check_new_link(link)?;
        let mut links = self.links().to_vec();
        links.push(link);
        self.with_links(&links)
    }

    fn with_end_moved(&self, from: Cell, to: Cell) -> Result<Self> {
        let index = self.edited_link_index(from)?;
        let mut links = self.links().to_vec();
        if from != to {
            let (first, second) = links[index];
            links[index] = if first == from { (to, second) } else { (first, to) };
            self.check_new_link(links[index])?;
        }
        self.with_links(&links)
    }

    fn with_link_removed(&self, cell: Cell) -> Result<Self> {
        let mut links = self.links().to_vec();
        links.remove(self.edited_link_index(cell)?);
        self.with_links(&links)
    }

    fn edited_link_index(&self, cell: Cell) -> Result<usize> {
        self.link_at(cell).ok_or_else(|| Error::new(Code::NoLink))
    }

    /// Refuses self-links and duplicates. A text may contain them, but an edit may not add them.
    fn check_new_link(&self, link: Link) -> Result<()> {
        if link.0 == link.1 {
            return Err(Error::new(Code::SelfLink));
        }
        self.rules().check_new_link(link)
    }
}
