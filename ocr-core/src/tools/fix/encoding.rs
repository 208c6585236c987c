//! Edits a file's bytes, so that all that an edit leaves alone stays as it was.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use ocr_uast::Span;

/// `edits` are placed in `text`, which is what `bytes` decode to. `None` if a new text cannot be
/// written in the file's encoding.
pub(super) fn edit_bytes(bytes: &[u8], text: &str, edits: &[(Span, String)]) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark..];
    let is_legacy = encoding == UTF_8 && body != text.as_bytes();
    let offset = |at: u32| match at as usize {
        at if encoding != UTF_8 => (2 * text[..at].encode_utf16().count()).min(body.len()),
        at if is_legacy => offset_in_damaged(body, at),
        at => at,
    };
    let (mut edited, mut done) = (bytes[..mark].to_vec(), 0);
    for (span, new) in edits {
        edited.extend(&body[done..offset(span.start)]);
        match encoding {
            _ if is_legacy && !new.is_ascii() => return None,
            it if it == UTF_8 => edited.extend(new.bytes()),
            it if it == UTF_16BE => edited.extend(new.encode_utf16().flat_map(u16::to_be_bytes)),
            _ => edited.extend(new.encode_utf16().flat_map(u16::to_le_bytes)),
        }
        done = offset(span.end);
    }
    edited.extend(&body[done..]);
    Some(edited)
}

/// Each run of bytes that is not UTF-8 was read as one replacement character.
fn offset_in_damaged(body: &[u8], mut in_text: usize) -> usize {
    let mut offset = 0;
    for chunk in body.utf8_chunks() {
        if in_text <= chunk.valid().len() {
            break;
        }
        in_text -= chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
        offset += chunk.valid().len() + chunk.invalid().len();
    }
    offset + in_text
}
