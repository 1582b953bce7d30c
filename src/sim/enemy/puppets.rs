//! What rivals need while they play their clips. It is kept beside the enemies so that each of those stays small.

use crate::sim::player::Legs;

#[derive(Clone, Debug, Default)]
pub struct Puppet {
    /// Its rival's.
    pub id: u32,
    pub clip: usize,
    pub legs: Legs,
    pub reload: u16,
    /// The tick on which it was last used.
    pub used: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Puppets {
    /// Oldest first.
    pub list: Vec<Puppet>,
    /// For each that the tick began with, its id and under that its place in `list`. Sorted, so that a crowd of
    /// rivals doesn't cost its square.
    by_id: Vec<u64>,
}

impl Puppets {
    pub fn begin_tick(&mut self) {
        self.by_id.clear();
        self.by_id.extend(self.list.iter().zip(0..).map(|(puppet, place)| u64::from(puppet.id) << 32 | place));
        self.by_id.sort_unstable();
    }

    pub fn add(&mut self, id: u32, clip: usize) -> Option<&mut Puppet> {
        self.list.push(Puppet { id, clip, ..Puppet::default() });
        self.list.last_mut()
    }

    pub fn find(&mut self, id: u32) -> Option<&mut Puppet> {
        let found = self.by_id.binary_search_by_key(&id, |entry| (entry >> 32) as u32).ok()?;
        self.list.get_mut(self.by_id[found] as u32 as usize)
    }

    /// Those whose clips are over leave on a tick when a new one comes.
    pub fn end_tick(&mut self, tick: u32) {
        if self.list.len() > self.by_id.len() {
            let newest = self.list.pop();
            self.list.retain(|puppet| puppet.used + 1 >= tick);
            self.list.extend(newest);
        }
    }
}
