//! Which argument of a command line is a script.

const FLAGS: [&str; 5] = ["-c", "/c", "/C", "-lc", "-Command"];
const INTERPRETERS: [&str; 5] = ["cmd", "powershell", "python", "su", "runuser"];

/// Whether a shell runs the argument that follows this one.
pub fn is_script_flag(argument: &str) -> bool {
    FLAGS.contains(&argument)
}

/// Whether such a flag means a script after this argument. For `grep` and `ping`, it does not.
pub fn may_run_scripts(argument: &str) -> bool {
    let program = argument.rsplit(['/', '\\']).next().unwrap_or_default();
    let program = program
        .trim_end_matches(".exe")
        .trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    program.ends_with("sh") && program != "ssh" || INTERPRETERS.contains(&program)
}
