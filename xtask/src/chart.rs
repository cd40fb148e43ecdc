//! The README's bar chart, in colours that read on a dark page and on a light one.

pub struct Bar {
    pub name: String,
    pub value: f64,
    pub label: String,
}

const NAMES_END: f64 = 130.0;
const LONGEST_BAR: f64 = 340.0;
const LINE: usize = 22;

pub fn svg(bars: &[Bar]) -> String {
    let largest = bars.iter().map(|bar| bar.value).fold(1.0, f64::max);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='530' height='{}' \
         font-family='sans-serif' font-size='13' fill='#768390'>\n\
         <text x='4' y='16' font-weight='bold'>Times as fast as a scanline fill, 4096 × 4096</text>\n",
        (bars.len() + 1) * LINE + 8
    );
    for (nth, Bar { name, value, label }) in bars.iter().enumerate() {
        let (top, width) = ((nth + 1) * LINE + 6, value / largest * LONGEST_BAR);
        let (baseline, left) = (top + 13, NAMES_END + 8.0);
        svg += &format!(
            "<text x='{NAMES_END}' y='{baseline}' text-anchor='end'>{name}</text>\
             <rect x='{left}' y='{top}' width='{width:.1}' height='16' fill='#2f81f7'/>\
             <text x='{:.1}' y='{baseline}'>{label}</text>\n",
            left + width + 6.0
        );
    }
    svg + "</svg>\n"
}
