//! Long lists, a page at a time.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Counted from 1.
    pub number: usize,
    pub pages: usize,
    /// The items on all pages.
    pub total: usize,
}

impl<T> Page<T> {
    /// A page past the end is empty.
    pub fn of(all: impl ExactSizeIterator<Item = T>, number: usize, size: usize) -> Self {
        let page = Self::empty(number, size, all.len());
        Self { items: all.skip(page.skipped(size)).take(size).collect(), ..page }
    }

    pub fn empty(number: usize, size: usize, total: usize) -> Self {
        Self { items: Vec::new(), number: number.max(1), pages: total.div_ceil(size).max(1), total }
    }

    /// The items on earlier pages.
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
