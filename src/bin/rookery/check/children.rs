//! Leaving nothing running after a program, and no disk full.

pub use self::system::{end_all, keep_together, limit_files};

#[cfg(unix)]
mod system {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions};
    use rustix::process::{kill_process, kill_process_group, setrlimit, waitpid};

    const MAX_FILE_BYTES: u64 = 256 << 20;

    /// Every program that this process starts inherits these limits.
    pub fn limit_files() {
        for (resource, bytes) in [(Resource::Fsize, MAX_FILE_BYTES), (Resource::Core, 0)] {
            // It fails only where the limit is lower already.
            setrlimit(resource, Rlimit { current: Some(bytes), maximum: Some(bytes) }).ok();
        }
    }

    /// Gives the program a process group of its own, which its children inherit.
    pub fn keep_together(command: &mut Command) {
        command.process_group(0);
        // A child can leave that group. This makes it ours once its parent is gone.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    }

    /// Ends `child` and all that it started. Returns whether any of them was still there.
    pub fn end_all(child: &mut Child, has_exited: bool) -> bool {
        let mut were_any = kill_process_group(Pid::from_child(child), Signal::KILL).is_ok();
        if !has_exited {
            child.kill().ok();
            child.wait().ok();
        }
        // This fails once we have no children at all, which is the usual case.
        while rustix::process::wait(WaitOptions::NOHANG).is_ok() {
            for orphan in own_children() {
                were_any = true;
                if kill_process(orphan, Signal::KILL).is_err() {
                    // It has gained other rights, and is out of reach.
                    return true;
                }
                waitpid(Some(orphan), WaitOptions::empty()).ok();
            }
        }
        were_any
    }

    fn own_children() -> impl Iterator<Item = Pid> {
        let parent_line = format!("\nPPid:\t{}\n", std::process::id());
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        processes.filter_map(move |process| {
            let id = process.file_name().to_str()?.parse().ok()?;
            let status = fs::read(process.path().join("status")).ok()?;
            Pid::from_raw(id).filter(|_| String::from_utf8_lossy(&status).contains(&parent_line))
        })
    }
}

/// Without process groups, only the program itself can be ended.
#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    pub fn limit_files() {}

    pub fn keep_together(_: &mut Command) {}

    pub fn end_all(child: &mut Child, has_exited: bool) -> bool {
        if !has_exited {
            child.kill().ok();
            child.wait().ok();
        }
        false
    }
}
