//! The page's side: which worker does what.
//!
//! Every job runs on worker 0. When one hands out tasks, they go to all the workers, one each at a
//! time, and their results go back to it. Nothing is shared but messages.

use std::collections::VecDeque;

use super::answer::Answer;
use super::messages::{Order, Report};
use super::request::Request;
use crate::count::{DenseTask, Sums};
use crate::job::{Progress, Task};

/// What the page should do next. A ticket is the number that [`Dispatcher::start`] gave.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Send {
        worker: usize,
        order: Order,
    },
    /// With the share done, from 0 to 1.
    Progress {
        ticket: u32,
        share: f64,
    },
    Done {
        ticket: u32,
        answer: Answer,
    },
}

/// A request that has been neither answered nor cancelled.
struct OpenJob {
    ticket: u32,
    /// Its number in messages, which changes if it starts again.
    id: u32,
    request: Request,
    progress: Progress,
    unassigned: VecDeque<DenseTask>,
    results: Vec<Sums>,
}

/// A task that a worker is running.
struct Assignment {
    id: u32,
    /// The id of the job that handed it out.
    job: u32,
    cost: f64,
    done: f64,
}

/// Turns requests and reports into [`Effect`]s. It sends nothing itself, so it needs no browser.
pub struct Dispatcher {
    open: Vec<OpenJob>,
    /// For each worker, the task that it has.
    workers: Vec<Option<Assignment>>,
    last_id: u32,
    effects: Vec<Effect>,
}

impl Dispatcher {
    pub fn new(workers: usize) -> Self {
        Self {
            open: Vec::new(),
            workers: (0..workers.max(1)).map(|_| None).collect(),
            last_id: 0,
            effects: Vec::new(),
        }
    }

    /// Takes what the calls so far have left to do.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Gives the ticket by which the request is answered, or can be cancelled.
    pub fn start(&mut self, request: Request) -> u32 {
        let ticket = self.next_id();
        self.begin(ticket, request);
        ticket
    }

    pub fn cancel(&mut self, ticket: u32) {
        self.close(ticket);
        self.assign();
    }

    /// Starts every open job again, with worker 0 alone.
    pub fn carry_on_alone(&mut self) {
        let tickets: Vec<u32> = self.open.iter().map(|open| open.ticket).collect();
        let mut closed = Vec::new();
        for ticket in tickets {
            if let Some(open) = self.close(ticket) {
                closed.push(open);
            }
        }
        self.workers.truncate(1);
        self.effects.retain(|effect| !matches!(effect, Effect::Send { worker: 1.., .. }));
        for open in closed {
            self.begin(open.ticket, open.request);
        }
    }

    /// Takes in a worker's report. One about a job that is no longer wanted does nothing.
    pub fn hear(&mut self, report: Report) {
        match report {
            Report::Ready => {}
            Report::Tasks(id, progress, tasks) => {
                if let Some(open) = self.job(id) {
                    open.progress = progress;
                    open.unassigned = tasks.into();
                }
            }
            Report::Progress(id, progress) => {
                if let Some(task) = self.workers.iter_mut().flatten().find(|task| task.id == id) {
                    task.done = progress.done;
                    let job = task.job;
                    self.tell_progress(job);
                } else if let Some(open) = self.job(id) {
                    open.progress = progress;
                    self.tell_progress(id);
                }
            }
            Report::Done(id, Answer::Task(sums)) => self.collect(id, sums),
            Report::Done(id, answer) => {
                if let Some(open) = self.job(id) {
                    let ticket = open.ticket;
                    self.open.retain(|open| open.id != id);
                    self.effects.push(Effect::Done { ticket, answer });
                }
            }
        }
        self.assign();
    }

    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn job(&mut self, id: u32) -> Option<&mut OpenJob> {
        self.open.iter_mut().find(|open| open.id == id)
    }

    fn send(&mut self, worker: usize, order: Order) {
        self.effects.push(Effect::Send { worker, order });
    }

    fn begin(&mut self, ticket: u32, request: Request) {
        let id = self.next_id();
        self.send(0, Order::Start { id, request: request.clone(), helpers: self.workers.len() });
        self.open.push(OpenJob {
            ticket,
            id,
            request,
            progress: Progress::default(),
            unassigned: VecDeque::new(),
            results: Vec::new(),
        });
    }

    /// Stops a job, and each of its tasks that is running.
    fn close(&mut self, ticket: u32) -> Option<OpenJob> {
        let index = self.open.iter().position(|open| open.ticket == ticket)?;
        let open = self.open.remove(index);
        self.send(0, Order::Cancel(open.id));
        for worker in 0..self.workers.len() {
            if let Some(task) = self.workers[worker].take_if(|task| task.job == open.id) {
                self.send(worker, Order::Cancel(task.id));
            }
        }
        Some(open)
    }

    /// Gives each idle worker a task of the most urgent job that has one.
    fn assign(&mut self) {
        while let Some(worker) = self.workers.iter().position(Option::is_none) {
            let waiting = self.open.iter_mut().filter(|open| !open.unassigned.is_empty());
            let Some(open) = waiting.max_by_key(|open| open.request.urgency()) else { return };
            let Some(task) = open.unassigned.pop_front() else { return };
            let job = open.id;
            let id = self.next_id();
            self.workers[worker] = Some(Assignment { id, job, cost: task.cost(), done: 0.0 });
            self.send(worker, Order::Start { id, request: Request::Task(task), helpers: 1 });
        }
    }

    /// Takes in a task's result. With the last one, its job goes on.
    fn collect(&mut self, id: u32, sums: Sums) {
        let finished = self.workers.iter_mut().find_map(|slot| slot.take_if(|task| task.id == id));
        let Some(task) = finished else { return };
        let has_more = self.running_tasks(task.job).next().is_some();
        let Some(open) = self.job(task.job) else { return };
        open.progress.done += task.cost;
        open.results.push(sums);
        if !has_more && open.unassigned.is_empty() {
            let results = std::mem::take(&mut open.results);
            self.send(0, Order::Resume(task.job, results));
        }
    }

    fn running_tasks(&self, job: u32) -> impl Iterator<Item = &Assignment> {
        self.workers.iter().flatten().filter(move |task| task.job == job)
    }

    fn tell_progress(&mut self, id: u32) {
        let done_elsewhere = self.running_tasks(id).map(|task| task.done).sum();
        let Some(open) = self.job(id) else { return };
        let ticket = open.ticket;
        let share = open.progress.share(done_elsewhere);
        self.effects.push(Effect::Progress { ticket, share });
    }
}
