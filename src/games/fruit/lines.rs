//! The three lines of one or more reels, packed so that comparing them takes a few instructions.

/// For each line, the picture that some reels all show there, if they agree.
/// A line takes four bits, from the top: 0 if they disagree, otherwise the picture plus 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lines(pub u16);

impl Lines {
    pub const NONE: Self = Self(0);
    /// Every value is below this, so it can index a table.
    pub const COUNT: usize = 1 << 12;

    #[inline]
    pub fn of([top, middle, bottom]: [u8; 3]) -> Self {
        Self(u16::from(top) + (u16::from(middle) << 4) + (u16::from(bottom) << 8) + 0x111)
    }

    #[inline]
    pub fn picture(self, line: usize) -> Option<usize> {
        usize::from(self.0 >> (4 * line) & 15).checked_sub(1)
    }

    /// Keeps the lines on which both show the same picture.
    #[inline]
    pub fn agreeing(self, other: Self) -> Self {
        let differences = self.0 ^ other.0;
        let pairs = differences | differences >> 2;
        let differing_lines = (pairs | pairs >> 1) & 0x111;
        Self(self.0 & !(differing_lines * 15))
    }

    /// The lines that have a picture, as one bit each.
    #[inline]
    pub fn set(self) -> usize {
        (0..3).map(|line| usize::from(self.picture(line).is_some()) << line).sum()
    }
}
