//! The grammar of commands.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use minesweeper_app::{Target, Topic};
use minesweeper_solver::Pattern;

use super::batch::{Batch, target};
use super::cells::Cells;
use super::looking::Where;
use super::new::NewArgs;

#[derive(Clone, Debug, Subcommand)]
pub enum Command {
    #[command(aliases = ["n", "新游戏"])]
    New(NewArgs),
    #[command(aliases = ["r", "open", "dig", "打开"])]
    Reveal(Cells),
    /// Cells with no command before them.
    #[command(skip)]
    Bare(Cells),
    #[command(aliases = ["f", "mark", "标雷", "插旗"])]
    Flag(Cells),
    #[command(aliases = ["u", "unmark", "取消标雷", "拔旗"])]
    Unflag(Cells),
    #[command(aliases = ["c", "双击"])]
    Chord(Cells),
    #[command(alias = "显示")]
    Show(Where),
    #[command(alias = "缩略图")]
    Overview,
    Look(Where),
    #[command(alias = "撤销")]
    Undo,
    #[command(alias = "重做")]
    Redo,
    #[command(alias = "重玩")]
    Restart,
    #[command(alias = "统计")]
    Stats {
        #[arg(long)]
        spoil: bool,
    },
    #[command(alias = "保存")]
    Save(FileArgs),
    #[command(alias = "载入")]
    Load {
        /// `None` for the board that was pasted last.
        #[arg(required_unless_present_any = ["mines", "meaning"])]
        file: Option<String>,
        #[arg(long)]
        mines: Option<u64>,
        #[arg(long = "as", ignore_case = true, value_parser = ["layout", "position"])]
        meaning: Option<String>,
    },
    #[command(alias = "导出")]
    Export(FileArgs),
    #[command(alias = "分享")]
    Share,
    #[command(aliases = ["纪录", "记录"])]
    Records {
        #[arg(long)]
        games: bool,
    },
    #[command(alias = "复盘")]
    Review {
        file: Option<String>,
        #[arg(long, conflicts_with = "file")]
        game: Option<u64>,
        #[arg(long)]
        at: Option<u64>,
    },
    #[command(alias = "全屏")]
    Screen,
    #[command(alias = "设置")]
    Set {
        name: Option<String>,
        value: Option<String>,
    },
    #[command(alias = "暂停")]
    Pause,
    #[command(alias = "继续")]
    Resume,
    #[command(alias = "上一局")]
    Previous,
    #[command(alias = "提示")]
    Hint {
        #[arg(long)]
        nudge: bool,
    },
    #[command(alias = "为什么")]
    Why(Cells),
    #[command(aliases = ["practise", "练习"])]
    Practice {
        #[arg(value_name = "PATTERN", ignore_case = true, value_parser = topics())]
        topic: Option<Topic>,
    },
    #[command(alias = "概率")]
    Odds(Cells),
    #[command(alias = "自动")]
    Auto {
        #[arg(long, conflicts_with = "finish")]
        simple: bool,
        #[arg(long)]
        finish: bool,
    },
    #[command(flatten)]
    Batch(Batch),
    #[command(aliases = ["?", "h", "帮助"])]
    Help {
        topic: Option<String>,
    },
    #[command(aliases = ["q", "exit", "退出"])]
    Quit,
}

/// A pattern by its name, or by what the game calls it in Chinese.
pub fn pattern_named(name: &str) -> Option<Pattern> {
    Pattern::named(name).or_else(|| CHINESE_PATTERNS.iter().find(|it| it.0 == name).map(|it| it.1))
}

const CHINESE_PATTERNS: [(&str, Pattern); 3] =
    [("单个数字", Pattern::OneNumber), ("连环推理", Pattern::Chain), ("数雷", Pattern::Count)];

fn topics() -> impl TypedValueParser<Value = Topic> {
    let value = |pattern: &Pattern| {
        let chinese = CHINESE_PATTERNS.iter().filter(|it| it.1 == *pattern);
        PossibleValue::new(pattern.name()).aliases(chinese.map(|it| it.0))
    };
    let names =
        Pattern::ALL.iter().map(value).chain([PossibleValue::new("mistakes").alias("错题")]);
    PossibleValuesParser::new(names)
        .map(|name| pattern_named(&name).map_or(Topic::Mistakes, Topic::Pattern))
}

/// A file to write.
#[derive(Clone, Debug, Args)]
pub struct FileArgs {
    pub file: String,
    #[arg(long)]
    pub force: bool,
}

impl FileArgs {
    pub fn target(self) -> Target {
        target(self.file, self.force)
    }
}
