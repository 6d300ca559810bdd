//! Undo and redo, by keeping whole documents that share their unchanged parts.

#[derive(Clone, Debug)]
struct Step<T> {
    /// What was done, as the Edit menu names it.
    label: String,
    document: T,
}

/// A document and its past. A gesture makes any number of `edit`s, then one `commit`.
#[derive(Clone, Debug)]
pub struct History<T> {
    current: T,
    /// The document as the open gesture found it.
    before_gesture: Option<T>,
    past: Vec<Step<T>>,
    future: Vec<Step<T>>,
    revision: u64,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(document: T) -> Self {
        Self { current: document, before_gesture: None, past: Vec::new(), future: Vec::new(), revision: 0 }
    }

    pub fn current(&self) -> &T {
        &self.current
    }

    /// Grows whenever the document may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The document, to change as part of the open gesture.
    pub fn edit(&mut self) -> &mut T {
        self.before_gesture.get_or_insert_with(|| self.current.clone());
        self.revision += 1;
        &mut self.current
    }

    pub fn in_gesture(&self) -> bool {
        self.before_gesture.is_some()
    }

    /// Ends the open gesture. It becomes an undo step only if it changed something, which the result tells.
    pub fn commit(&mut self, label: &str) -> bool {
        let Some(document) = self.before_gesture.take() else { return false };
        if document == self.current {
            self.current = document;
            return false;
        }
        self.past.push(Step { label: label.to_owned(), document });
        self.future.clear();
        true
    }

    /// Takes back the open gesture.
    pub fn cancel(&mut self) {
        if let Some(document) = self.before_gesture.take() {
            self.current = document;
            self.revision += 1;
        }
    }

    pub fn undo(&mut self) -> bool {
        self.commit("Edit");
        let Some(step) = self.past.pop() else { return false };
        let undone = self.swap(step);
        self.future.push(undone);
        true
    }

    pub fn redo(&mut self) -> bool {
        self.commit("Edit");
        let Some(step) = self.future.pop() else { return false };
        let redone = self.swap(step);
        self.past.push(redone);
        true
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.past.last().map(|step| step.label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.future.last().map(|step| step.label.as_str())
    }

    fn swap(&mut self, step: Step<T>) -> Step<T> {
        self.revision += 1;
        Step { label: step.label, document: std::mem::replace(&mut self.current, step.document) }
    }
}
