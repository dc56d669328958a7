//! One's own functions. Each keeps the variables that it was defined with, and remembers its
//! results by the [forms](FormKeys) of its arguments.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Error, Result, limits};
use cgt_families::Boards;
use cgt_games::{FormKey, FormKeys};
use cgt_notation::{Node, NodeId, Tree};
use cgt_rulesets::Graph;
use cgt_transfinite::Transfinite;
use itertools::Itertools;
use num_bigint::BigInt;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::object::{List, Object};

pub type Variables = BTreeMap<String, Object>;

pub struct Closure {
    name: String,
    text: String,
    tree: Tree,
    parameters: Vec<NodeId>,
    body: NodeId,
    variables: Variables,
    /// It is replaced as a whole, since calls that are under way hold keys into it.
    memory: Mutex<Arc<Mutex<Memory>>>,
}

#[derive(Default)]
struct Memory {
    forms: FormKeys,
    /// An index for each list of keys: the members of a list, or the arguments of a call.
    lists: FxHashMap<Vec<Key>, usize>,
    /// The keys of objects that are not looked into again, by address. This keeps them alive.
    seen: FxHashMap<usize, (Object, Key)>,
    answers: FxHashMap<usize, Object>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Game(FormKey),
    Transfinite(Transfinite),
    Truth(bool),
    Word(&'static str),
    Text(Arc<str>),
    Graph(Graph),
    Items(usize),
    Range(BigInt, BigInt),
    Boards(Boards),
    Lines(Arc<str>),
    /// An object that is like itself alone.
    Address(usize),
}

/// A function with its arguments.
#[derive(Clone)]
pub struct Question {
    memory: Arc<Mutex<Memory>>,
    arguments: usize,
}

impl Closure {
    /// `tree` has been read from `text`, and its root is a [`Node::Function`], which uses
    /// these `variables`.
    pub fn new(name: &str, text: &str, tree: Tree, variables: Variables) -> Result<Closure> {
        let Node::Function { parameters, body } = tree[tree.root()].clone() else {
            return Err(Error::domain("expected the definition of a function"));
        };
        let (name, text, memory) = (name.into(), text.trim_end().into(), Mutex::default());
        Ok(Closure { name, text, tree, parameters, body, variables, memory })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The definition.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn body(&self) -> NodeId {
        self.body
    }

    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|&parameter| name_at(&self.tree, parameter))
    }

    pub fn check_count(&self, count: usize) -> Result<()> {
        if count == self.parameters.len() {
            return Ok(());
        }
        let signature = format!("`{}({})`", self.name, self.parameters().join(", "));
        Err(wrong_count(&signature, count))
    }

    pub fn question(&self, arguments: &[Object]) -> Result<Question> {
        let memory = self.memory.lock().clone();
        let arguments = memory.lock().index(&mut arguments.iter().cloned().map(Ok))?;
        Ok(Question { memory, arguments })
    }

    pub fn forget(&self) {
        let old = std::mem::take(&mut *self.memory.lock());
        drop(old);
    }
}

impl Drop for Closure {
    fn drop(&mut self) {
        super::drop_deep((std::mem::take(&mut self.variables), std::mem::take(&mut self.memory)));
    }
}

impl Memory {
    fn index(&mut self, objects: &mut dyn Iterator<Item = Result<Object>>) -> Result<usize> {
        let keys = objects.map(|object| limits::descend(|| self.key(object?)));
        let (keys, next) = (keys.collect::<Result<_>>()?, self.lists.len());
        limits::before_growth::<(Vec<Key>, usize)>(next, self.lists.capacity());
        Ok(*self.lists.entry(keys).or_insert(next))
    }

    fn key(&mut self, object: Object) -> Result<Key> {
        let address = match &object {
            Object::Game(game) => return Ok(Key::Game(self.forms.key(game)?)),
            Object::Transfinite(value) => return Ok(Key::Transfinite(value.clone())),
            Object::Truth(truth) => return Ok(Key::Truth(*truth)),
            Object::Word(word) => return Ok(Key::Word(word)),
            Object::Text(text) => return Ok(Key::Text(text.clone())),
            Object::Graph(graph) => return Ok(Key::Graph(graph.clone())),
            Object::List(List::Range(a, b)) => return Ok(Key::Range(a.clone(), b.clone())),
            Object::List(List::Boards(boards)) => return Ok(Key::Boards(boards.clone())),
            Object::List(List::Lines(file)) => return Ok(Key::Lines(file.path.clone())),
            Object::List(List::Items(items)) => Arc::as_ptr(items).addr(),
            Object::List(List::Lazy(_, member)) => Arc::as_ptr(member).addr(),
            Object::Hasse(hasse) => Arc::as_ptr(hasse).addr(),
            Object::Thermograph(thermograph) => Arc::as_ptr(thermograph).addr(),
            Object::Function(closure) => Arc::as_ptr(closure).addr(),
            Object::Other(thing) => Arc::as_ptr(thing).addr(),
        };
        if let Some((_, key)) = self.seen.get(&address) {
            return Ok(key.clone());
        }
        let key = match &object {
            Object::List(list @ List::Items(_)) => Key::Items(self.index(&mut list.members())?),
            _ => Key::Address(address),
        };
        limits::before_growth::<(usize, Object, Key)>(self.seen.len(), self.seen.capacity());
        self.seen.insert(address, (object, key.clone()));
        Ok(key)
    }
}

impl Question {
    pub fn answer(&self) -> Option<Object> {
        self.memory.lock().answers.get(&self.arguments).cloned()
    }

    pub fn remember(&self, answer: Object) {
        let answers = &mut self.memory.lock().answers;
        limits::before_growth::<(usize, Object)>(answers.len(), answers.capacity());
        answers.insert(self.arguments, answer);
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Question) -> bool {
        self.arguments == other.arguments && Arc::ptr_eq(&self.memory, &other.memory)
    }
}

impl Eq for Question {}

impl Hash for Question {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Arc::as_ptr(&self.memory), self.arguments).hash(state);
    }
}

pub fn name_at(tree: &Tree, node: NodeId) -> &str {
    match &tree[node] {
        Node::Name(name) => name,
        _ => "",
    }
}

pub fn wrong_count(signatures: &str, count: usize) -> Error {
    let given =
        if count == 1 { "1 argument was".into() } else { format!("{count} arguments were") };
    Error::domain(format!("expected {signatures}, but {given} given"))
}
