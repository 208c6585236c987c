//! Answers calls on a thread of their own, and reads the project ahead while none is waiting.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

use ocr_core::{contain, without_secrets};
use serde_json::Value;
use tokio::sync::oneshot;

use crate::session::Session;
use crate::tools::Tool;

/// Room for the analysis's bounded recursion.
const STACK_BYTES: usize = 16 << 20;

struct Job {
    tool: &'static Tool,
    arguments: Value,
    reply: oneshot::Sender<Result<String, String>>,
}

pub(crate) struct Worker {
    jobs: mpsc::Sender<Job>,
    waiting: Arc<AtomicUsize>,
}

impl Worker {
    /// The thread is never waited for: it writes nothing, and a review can be long.
    pub(crate) fn start(session: Session) -> io::Result<Self> {
        let ((jobs, queue), waiting) = (mpsc::channel(), Arc::new(AtomicUsize::new(0)));
        let count = Arc::clone(&waiting);
        let thread = std::thread::Builder::new().name("tools".to_owned()).stack_size(STACK_BYTES);
        thread.spawn(move || work(session, &queue, &count))?;
        Ok(Worker { jobs, waiting })
    }

    /// A call whose future is dropped before its turn is not run.
    pub(crate) async fn ask(
        &self,
        tool: &'static Tool,
        arguments: Value,
    ) -> Result<String, String> {
        let (reply, answer) = oneshot::channel();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        // If the thread is gone, so is `reply`.
        _ = self.jobs.send(Job { tool, arguments, reply });
        answer.await.unwrap_or_else(|_| Err("ocr has crashed; restart it".to_owned()))
    }
}

fn work(mut session: Session, queue: &mpsc::Receiver<Job>, waiting: &AtomicUsize) {
    let is_idle = || waiting.load(Ordering::Relaxed) == 0;
    let mut is_warm = false;
    loop {
        if !is_warm && is_idle() {
            // Whatever goes wrong here, the call that meets it again reports.
            _ = contain(|| session.warm_up(&is_idle));
            is_warm = is_idle();
        }
        let Ok(Job { tool, arguments, reply }) = queue.recv() else { return };
        waiting.fetch_sub(1, Ordering::Relaxed);
        if !reply.is_closed() {
            _ = reply.send(match contain(|| tool.call(&mut session, arguments)) {
                Ok(answer) => answer.map_err(|refusal| without_secrets(&refusal.to_string())),
                Err(panic) => Err(format!("internal error: {panic}")),
            });
        }
    }
}
