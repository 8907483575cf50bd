//! Splits long lists into pages.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// This page's number, counted from 1.
    pub number: usize,
    /// The number of pages, which is at least 1.
    pub pages: usize,
    /// The number of items on all pages together.
    pub total: usize,
}

impl<T> Page<T> {
    /// Takes the page with this `number` out of `all`. A page past the end is empty.
    pub fn of(all: impl ExactSizeIterator<Item = T>, number: usize, size: usize) -> Self {
        let page = Self::empty(number, size, all.len());
        Self { items: all.skip(page.skipped(size)).take(size).collect(), ..page }
    }

    /// Makes a page whose items are yet to be filled in.
    pub fn empty(number: usize, size: usize, total: usize) -> Self {
        Self { items: Vec::new(), number: number.max(1), pages: total.div_ceil(size).max(1), total }
    }

    /// The number of items on earlier pages.
    pub fn skipped(&self, size: usize) -> usize {
        (self.number - 1).saturating_mul(size)
    }

    pub fn try_map<U, E>(self, convert: impl FnMut(T) -> Result<U, E>) -> Result<Page<U>, E> {
        let Page { items, number, pages, total } = self.map(convert);
        Ok(Page { items: items.into_iter().collect::<Result<_, E>>()?, number, pages, total })
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        let items = self.items.into_iter().map(convert).collect();
        Page { items, number: self.number, pages: self.pages, total: self.total }
    }
}
