## The full screen. Backticks mark a key.

screen-welcome =
    把没有雷的格子全部打开。数字表示它周围有几颗雷。
    左键打开，右键标雷；也可以用方向键移动，按 `空格` 打开。
screen-welcome-back = 已恢复上次没玩完的一局。
screen-set-aside = 刚才那一局已保留，按 `n` 可以找回。
screen-game-over = 本局已经结束。按 `n` 另开一局，或按 `u` 撤销。
screen-analysis = 这个局面没有给出雷的位置，所以不能玩。可以标雷，看提示和概率。
screen-practising = 现在是练习，这个操作只能在对局里用。按 `Esc` 回到对局。
screen-auto-nearby = 盘面太大，只处理光标附近。
screen-nothing-to-review = 还没有可以回放的对局。
screen-won = 你赢了！
screen-lost = 踩雷了。
screen-time = 用时：{ $time }
screen-solved = 3BV：{ $solved }/{ $bbbv }
screen-mines = 剩余雷数 { $mines }
screen-place = 第 { $row } 行，第 { $col } 列
screen-assisted = { $title }（辅助）
screen-paused = 已暂停。按 `p` 继续。
screen-more = 按 `t` 继续看
screen-working = { $progress }   按 `Esc` 停止
screen-overview = 每个符号代表 { $rows } 行 { $cols } 列。点一下就能跳过去。
screen-too-small = 全屏需要 { $width } 列 { $height } 行，这个终端只有 { $has_width } 列 { $has_height } 行。请把窗口调大，或按 `q` 退出。
screen-needs-terminal = 全屏要求输入和输出都是终端，不能在脚本里用。
screen-records-title = 纪录
screen-keys-title = 按键（请用英文输入法）
screen-keys =
    `方向键`、`hjkl` | 移动；按住 `Shift` 一次五格
    `空格`、`回车` | 打开；在数字上是双击
    `f` | 标雷或取消
    `Tab` | 跳到下一个还没处理完的数字
    左键、右键 | 打开或双击；标雷
    中键、左右同按 | 双击：旗标够了就打开数字周围
    `m` | 标雷模式：左键也是标雷
    `t`、`o` | 提示；显示或隐藏概率；`Esc` 清除
    `w`、`g` | 这一格为什么安全或是雷；练习
    `a` | 自动走完单个数字就能确定的格子
    `u`、`U` | 撤销；重做
    `n`、`p` | 新游戏；暂停
    `s`、`v` | 纪录；大盘面的缩略图
    `r`、`c` | 回放最近结束的一局；换配色
    `q`、`:` | 退出；转到命令行界面

button-open = 打开
button-flag = 标雷
button-flag-mode = { $on ->
        [yes] 【标雷中】
       *[no] 标雷模式
    }
button-hint = 提示
button-new = 新游戏
button-undo = 撤销
button-records = 纪录
button-resume = 继续
button-keys = 按键
button-quit = 退出
button-back = 返回
button-move = 移动
button-choose = 确定
button-go-there = 跳过去

picker-title = 新游戏
picker-keep = 继续本局
picker-level = { $level ->
        [beginner] 初级
        [intermediate] 中级
       *[expert] 高级
    }
picker-board = { $size }，{ $mines } 颗雷
picker-rows = 自定义：行数
picker-columns = 自定义：列数
picker-mines = 自定义：雷数
picker-no-guess = 无猜
picker-logic = 推理难度
picker-any-logic = 不限
picker-grade = { $logic ->
        [basic] 单数字
        [pairs] 双数字
       *[deep] 深度
    }
picker-previous = 找回上一局

key-name = { $key ->
        [Space] 空格
        [Enter] 回车
        [Arrows] 方向键
       *[other] { $key }
    }
