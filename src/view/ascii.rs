//! Text for a terminal that cannot show UTF-8.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Turns `text[start..]` into ASCII. Letters lose their accents, the screen's signs get stand-ins,
/// and any other character becomes as many question marks as it was wide, so that columns stay
/// aligned.
pub fn reduce(text: &mut String, start: usize) {
    if text[start..].is_ascii() {
        return;
    }
    for grapheme in text.split_off(start).graphemes(true) {
        match grapheme.nfd().next() {
            _ if grapheme.is_ascii() => text.push_str(grapheme),
            Some(sign) if stand_in(sign).is_some() => text.extend(stand_in(sign)),
            Some(base) if base.is_ascii() && grapheme.width() == 1 => text.push(base),
            _ => text.extend(std::iter::repeat_n('?', grapheme.width())),
        }
    }
}

fn stand_in(sign: char) -> Option<char> {
    Some(match sign {
        'ı' => 'i',
        '\u{a0}' => ' ',
        '╭' | '╮' | '╰' | '╯' => '+',
        '─' | '▃' | '▄' => '-',
        '│' => '|',
        '━' | '▅' | '▆' => '=',
        '┄' | '·' | '…' | '○' => '.',
        '▁' | '▂' => '_',
        '█' | '┃' | '▇' | '●' => '#',
        '░' => ':',
        '◆' => '*',
        '◇' | '•' => 'o',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        _ => return None,
    })
}
