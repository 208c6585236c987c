//! An editor's unsaved text, laid over the files on disk.
