<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3.</source>
        <translation>%1，第 %2 行第 %3 列。</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a whole phrase, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>新方块：%1</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>合成 %1。</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>得分 %1。</translation>
    </message>
</context>
<context>
    <name>CoachFailure</name>
    <message>
        <source>The coach ran out of memory. You can play on.</source>
        <translation>教练内存不足。你可以继续游戏。</translation>
    </message>
    <message>
        <source>The coach could not finish: %1. You can play on.</source>
        <translation>教练未能完成：%1。你可以继续游戏。</translation>
    </message>
</context>
<context>
    <name>CoachValues</name>
    <message>
        <source>Points that the coach would go on to score</source>
        <translation>教练还能得到的分数</translation>
    </message>
    <message>
        <source>Cost, in % of points to come</source>
        <translation>代价：占后续得分的比例</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Cost, in % of this endgame&apos;s best chance</source>
        <translation>代价：占残局最高成功率的比例</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>gain, in % of the best move</source>
        <translation>收益：占最佳走法的比例</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>最佳走法</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>欠准确</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>唯一走法</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>较差</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>一般</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>良好</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>“%1”是唯一的走法。</translation>
    </message>
    <message>
        <source>You played %1, and nothing was better.</source>
        <translation>你走了“%1”，没有更好的走法。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Solving this board exactly: %1</source>
        <translation>正在精确求解此棋盘：%1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1（精确）</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2. %3 moves a wall.</source>
        <translation>%1可保持 %2 的成功率。%3会移动墙。</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2, and %3 only %4.</source>
        <translation>%1可保持 %2 的成功率，%3只有 %4。</translation>
    </message>
    <message>
        <source>You played %1, which was fine.</source>
        <translation>你走了“%1”，没有问题。</translation>
    </message>
    <message>
        <source>What each move would cost</source>
        <translation>每种走法的代价</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>You played %1. The coach would play %2, but cannot tell what the difference costs.</source>
        <translation>你走了“%1”。教练会走“%2”，但无法判断差别有多大。</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇形</translation>
    </message>
    <message>
        <source>Corner block</source>
        <translation>角块</translation>
    </message>
    <message>
        <source>Square and column</source>
        <translation>方块加一列</translation>
    </message>
    <message>
        <source>Sliding snake</source>
        <translation>可滑动蛇形</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>可滑动角块</translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n 个自由格</numerusform>
        </translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>合成 %1</translation>
    </message>
    <message>
        <source>Goodness of fit %1</source>
        <translation>吻合度 %1</translation>
    </message>
    <message>
        <source>On this board the coach can price only a risk of losing soon</source>
        <translation>在这个棋盘上，教练只能估算很快输掉的风险</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自动游戏</translation>
    </message>
    <message>
        <source>Read the board aloud</source>
        <translation>朗读棋盘</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>返回上一局</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>每日游戏</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆放局面</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>保存为文件…</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>复制游戏代码</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>复制棋盘</translation>
    </message>
    <message>
        <source>Paste a code or board</source>
        <translation>粘贴代码或棋盘</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>About Twenty48</source>
        <translation>关于 Twenty48</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Custom rules…</source>
        <translation>自定义规则…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>每日日历</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>分析棋盘</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Copy the result as text</source>
        <translation>将结果复制为文本</translation>
    </message>
    <message>
        <source>Copy the result as a picture</source>
        <translation>将结果复制为图片</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>开启或关闭声音</translation>
    </message>
    <message>
        <source>Copy the game for a friend to race</source>
        <translation>复制对局，让朋友来挑战</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大方块 %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>不计入连续天数</translation>
    </message>
    <message>
        <source>You can still catch up on it, outside the streak.</source>
        <translation>仍可补玩，但不计入连续天数。</translation>
    </message>
    <message>
        <source>Play it today to keep your streak.</source>
        <translation>今天玩一局，保持连续天数。</translation>
    </message>
    <message>
        <source>Everyone gets the same tiles. Play it today to begin a streak.</source>
        <translation>所有人的方块都相同。今天玩一局，开始累计连续天数。</translation>
    </message>
    <message>
        <source>Finish another daily to see how they compare.</source>
        <translation>再完成一局每日游戏即可比较。</translation>
    </message>
    <message>
        <source>The best of your %1 unaided dailies.</source>
        <translation>这是你 %1 局无辅助的每日游戏中最好的一局。</translation>
    </message>
    <message>
        <source>Number %1 of your %2 unaided dailies.</source>
        <translation>在你 %2 局无辅助的每日游戏中排第 %1。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>Number %1 of your %2 dailies.</source>
        <translation>在你的 %2 局每日游戏中排第 %1。</translation>
    </message>
    <message>
        <source>Next one in %1</source>
        <extracomment>%1 is a wait, such as &quot;3 h 5 min&quot;.</extracomment>
        <translation>%1后有下一局</translation>
    </message>
</context>
<context>
    <name>EndgameValues</name>
    <message>
        <source>gain, in % of the best chance</source>
        <translation>得失，占最佳概率的 %</translation>
    </message>
</context>
<context>
    <name>EndgameWords</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>This table takes about %1 to solve, and %2 of memory and disk. You can play meanwhile.</source>
        <extracomment>%1 is a time, such as &quot;20 s&quot;; %2 is a size, such as &quot;400 MB&quot;.</extracomment>
        <translation>求解此残局表约需 %1，并占用 %2 内存和磁盘。期间可以继续游戏。</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>正在求解：%1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>还需约 %1</translation>
    </message>
    <message>
        <source>Chance to build %1</source>
        <translation>合成 %1 的成功率</translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>已合成 %1。</translation>
    </message>
    <message>
        <source>The walls of this endgame are not on this board.</source>
        <translation>此棋盘上没有这个残局的墙。</translation>
    </message>
    <message>
        <source>moves a wall</source>
        <translation>会移动墙</translation>
    </message>
    <message>
        <source>No chance is left.</source>
        <translation>已没有成功的可能。</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n 个失误会作为谜题再次出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>You built %1</source>
        <translation>你合成了 %1</translation>
    </message>
    <message>
        <source>The endgame is lost</source>
        <translation>残局失败</translation>
    </message>
    <message>
        <source>You made no mistake.</source>
        <translation>你没有失误。</translation>
    </message>
    <message>
        <source>The board has left the table</source>
        <translation>棋盘已超出残局表的范围</translation>
    </message>
    <message>
        <source>Test stopped</source>
        <translation>测试已停止</translation>
    </message>
    <message>
        <source>Tests won: %1 of %2</source>
        <translation>测试成功：%2 次中 %1 次</translation>
    </message>
    <message>
        <source>mean fit %1</source>
        <translation>平均吻合度 %1</translation>
    </message>
    <message>
        <source>best fit %1</source>
        <translation>最高吻合度 %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls. Build %1 beside the smallest, and never move one.</source>
        <translation>%1 及以上的方块是墙。在最小的墙旁合成 %1，且不要移动任何墙。</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.</source>
        <translation>%1 及以上的方块是墙，其中一些可以滑动。在最小的墙旁合成 %1。</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>这是设备或管道，不是文件</translation>
    </message>
    <message>
        <source>its path is not UTF-8</source>
        <translation>路径不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
</context>
<context>
    <name>FlawWords</name>
    <message>
        <source>Any new tile would end the game</source>
        <translation>任何新方块都会结束游戏</translation>
    </message>
    <message>
        <source>One new tile could end the game</source>
        <translation>一个新方块就可能结束游戏</translation>
    </message>
    <message>
        <source>The game could end in a few moves</source>
        <translation>游戏可能在几步内结束</translation>
    </message>
    <message>
        <source>%1 left its corner</source>
        <translation>%1 离开了角落</translation>
    </message>
    <message>
        <source>The anchor row left its wall</source>
        <translation>基准行离开了墙边</translation>
    </message>
    <message>
        <source>A new tile could force %1 from its corner</source>
        <translation>新方块可能迫使 %1 离开角落</translation>
    </message>
    <message>
        <source>A new tile could force the anchor row off its wall</source>
        <translation>新方块可能迫使基准行离开墙边</translation>
    </message>
    <message>
        <source>%1 stayed out of the corners</source>
        <translation>%1 没有进入角落</translation>
    </message>
    <message>
        <source>The anchor row was left free to slide</source>
        <translation>基准行仍然会滑动</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge</source>
        <translation>两个 %1 没有合并</translation>
    </message>
    <message>
        <source>Two %1 tiles were not lined up</source>
        <translation>两个 %1 没有对齐</translation>
    </message>
    <message>
        <source>The %1 was trapped among larger tiles</source>
        <translation>%1 被更大的方块困住了</translation>
    </message>
    <message>
        <source>The %1 was wedged between %2 and %3</source>
        <translation>%1 夹在了 %2 和 %3 之间</translation>
    </message>
    <message>
        <source>Two %1 tiles stayed apart</source>
        <translation>两个 %1 仍然相隔较远</translation>
    </message>
    <message>
        <source>%1 was left in the middle</source>
        <translation>%1 留在了中间</translation>
    </message>
    <message>
        <source>The board was left more crowded</source>
        <translation>棋盘变得更拥挤</translation>
    </message>
    <message>
        <source>The tiles around %1 fell out of order</source>
        <translation>%1 周围的顺序乱了</translation>
    </message>
    <message>
        <source>The next moves became harder</source>
        <translation>之后几步变得更难</translation>
    </message>
    <message>
        <source>%1 lowers the risk of losing</source>
        <translation>“%1”能降低输掉的风险</translation>
    </message>
    <message>
        <source>%1 keeps %2 in its corner</source>
        <translation>“%1”让 %2 留在角落</translation>
    </message>
    <message>
        <source>%1 keeps the anchor row on its wall</source>
        <translation>“%1”让基准行留在墙边</translation>
    </message>
    <message>
        <source>%1 puts %2 in a corner</source>
        <translation>“%1”把 %2 移到角落</translation>
    </message>
    <message>
        <source>%1 leaves the anchor row full</source>
        <translation>“%1”让基准行保持填满</translation>
    </message>
    <message>
        <source>%1 merges the two %2 tiles</source>
        <translation>“%1”能合并两个 %2</translation>
    </message>
    <message>
        <source>%1 lines up two %2 tiles</source>
        <translation>“%1”能对齐两个 %2</translation>
    </message>
    <message>
        <source>%1 keeps the %2 from being trapped</source>
        <translation>“%1”不会困住 %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 beside %3</source>
        <translation>“%1”让 %2 挨着 %3</translation>
    </message>
    <message>
        <source>%1 leaves two %2 tiles closer together</source>
        <translation>“%1”让两个 %2 靠得更近</translation>
    </message>
    <message>
        <source>%1 leaves %2 against a wall</source>
        <translation>“%1”让 %2 靠着墙边</translation>
    </message>
    <message>
        <source>%1 makes room for the next moves</source>
        <translation>“%1”为之后几步腾出空间</translation>
    </message>
    <message>
        <source>%1 frees more cells</source>
        <translation>“%1”能空出更多格子</translation>
    </message>
    <message>
        <source>%1 keeps the tiles in order</source>
        <translation>“%1”让方块保持有序</translation>
    </message>
    <message>
        <source>%1 leads to easier boards</source>
        <translation>“%1”之后的局面更容易</translation>
    </message>
    <message>
        <source>%1, which is worth leaving the corner for.</source>
        <extracomment>%1 is a whole clause, such as &quot;Up merges the two 64 tiles&quot;.</extracomment>
        <translation>%1，值得为此离开角落。</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>你走了“%1”。</translation>
    </message>
    <message>
        <source>%1, but here that costs little.</source>
        <extracomment>%1 is a whole clause, such as &quot;256 left its corner&quot;.</extracomment>
        <translation>%1，不过在这里代价很小。</translation>
    </message>
    <message>
        <source>No %1 ended up beside %2</source>
        <translation>%2 旁边没有留下 %1</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the board is %1x%2, but each side must be 2 to 8</source>
        <translation>棋盘为 %1x%2，但每边必须是 2 到 8</translation>
    </message>
    <message>
        <source>there is nothing to read: the text is empty</source>
        <translation>没有可读取的内容：文本为空</translation>
    </message>
    <message>
        <source>this is not a game record, a game code, a board or another program&apos;s saved game</source>
        <translation>这不是对局记录、游戏代码、棋盘或其他程序的存档</translation>
    </message>
    <message>
        <source>this is not a board: write rows of tiles, such as &quot;2 2 0/0 4 0/0 0 0&quot;</source>
        <translation>这不是棋盘：请按行写出方块，例如“2 2 0/0 4 0/0 0 0”</translation>
    </message>
    <message>
        <source>the game code is mistyped or cut short</source>
        <translation>游戏代码有误或不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not agree with the rest of the record</source>
        <translation>“%1”与记录的其余部分不符</translation>
    </message>
    <message>
        <source>this record is in format %1, which needs a newer Twenty48</source>
        <translation>此记录的格式为 %1，需要更新的 Twenty48</translation>
    </message>
    <message>
        <source>the record was changed after it was saved: its check is wrong</source>
        <translation>记录在保存后被改动：校验值不符</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; where &quot;%2&quot; belongs</source>
        <translation>应为“%2”，却是“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile: a cell holds 0 or a power of two from 2 to 2^62</source>
        <translation>“%1”不是方块：格子只能是 0 或 2 到 2^62 之间的 2 的幂</translation>
    </message>
    <message>
        <source>the number of cells in row %1 is %2, but should be %3</source>
        <translation>第 %1 行有 %2 个格子，应为 %3 个</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>括号嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>this is too large: the limit for its format is %1 MiB</source>
        <translation>内容过大：此格式的上限为 %1 MiB</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is missing or of the wrong kind</source>
        <translation>条目“%1”缺失或类型不对</translation>
    </message>
    <message>
        <source>the text stops early: its end is missing</source>
        <translation>文本提前结束：缺少结尾</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a 2048verse replay</source>
        <translation>“%1”不应出现在 2048verse 回放中</translation>
    </message>
    <message>
        <source>a new tile must be a 2 or a 4</source>
        <translation>新方块必须是 2 或 4</translation>
    </message>
    <message>
        <source>a starting tile is on a cell that is not free</source>
        <translation>初始方块位于已被占用的格子</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>这不是有效的 JSON</translation>
    </message>
    <message>
        <source>the board is not the size that the rules give</source>
        <translation>棋盘大小与规则不符</translation>
    </message>
    <message>
        <source>the board is empty: it needs at least one tile</source>
        <translation>棋盘为空：至少需要一个方块</translation>
    </message>
    <message>
        <source>some of the game&apos;s moves are missing</source>
        <translation>对局缺少部分走法</translation>
    </message>
    <message>
        <source>move %1 is blocked: it moves no tile</source>
        <translation>第 %1 步受阻：没有方块移动</translation>
    </message>
    <message>
        <source>move %1 has the wrong number of new tiles: the rules give %2</source>
        <translation>第 %1 步的新方块数量不对：规则为 %2 个</translation>
    </message>
    <message>
        <source>move %1 puts its new tile on a cell that is not free</source>
        <translation>第 %1 步把新方块放在了已被占用的格子</translation>
    </message>
    <message>
        <source>move %1 adds a %2, which these rules never deal</source>
        <translation>第 %1 步出现了 %2，但此规则不会生成它</translation>
    </message>
    <message>
        <source>the share of fours is %1, but must be 0 to 100</source>
        <translation>4 的比例为 %1，但必须是 0 到 100</translation>
    </message>
    <message>
        <source>new tiles a move is %1, but must be 1 to 4</source>
        <translation>每步新方块数为 %1，但必须是 1 到 4</translation>
    </message>
    <message>
        <source>the goal must be a power of two from 4 to 2^62</source>
        <translation>目标必须是 4 到 2^62 之间的 2 的幂</translation>
    </message>
    <message>
        <source>this output moves the terminal&apos;s cursor: copy the board from the screen instead</source>
        <translation>此输出会移动终端光标：请改从屏幕上复制棋盘</translation>
    </message>
    <message>
        <source>this is a %1 replay, a format that Twenty48 does not read</source>
        <translation>这是 %1 的回放，Twenty48 不读取这种格式</translation>
    </message>
    <message>
        <source>this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB</source>
        <translation>这不是 Twenty48 能读取的格式：它不是对局记录或回放，而其他格式都不超过 %1 MiB</translation>
    </message>
    <message>
        <source>a position link has 8, 9, 12, 16 or 25 digits, but this one has %1</source>
        <translation>局面链接应有 8、9、12、16 或 25 位，但这个有 %1 位</translation>
    </message>
    <message>
        <source>it is not clear whether this line is a row of the board</source>
        <translation>无法确定这一行是否属于棋盘</translation>
    </message>
    <message>
        <source>the walls leave %1 free cells, and a table can have at most %2</source>
        <translation>墙之外有 %1 个自由格，而残局表最多支持 %2 个</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB</source>
        <translation>%1 个自由格、目标 %2 的残局表约需 %3 GB 内存，而上限是 %4 GB</translation>
    </message>
    <message>
        <source>endgames are solved on boards of up to 4 rows and 4 columns</source>
        <translation>残局只能在最多 4 行 4 列的棋盘上求解</translation>
    </message>
    <message>
        <source>endgames are solved for one new tile a move</source>
        <translation>残局只能按每步一个新方块求解</translation>
    </message>
    <message>
        <source>an endgame&apos;s goal must be from %1 to %2</source>
        <translation>残局的目标必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>the board has no wall: no tile is %1 or more</source>
        <translation>棋盘上没有墙：没有 %1 或更大的方块</translation>
    </message>
    <message>
        <source>there is no score in these settings: 2048-Qt stores one once you have scored</source>
        <translation>这些设置中没有分数：2048-Qt 在你得分之后才会保存分数</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is a text file, save it as UTF-8</source>
        <translation>这不是 UTF-8 文本；如果是文本文件，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>the code of a %1 board has %2 digits, but this one has %3</source>
        <translation>%1 棋盘的代码有 %2 位，但这个有 %3 位</translation>
    </message>
    <message>
        <source>a second board begins here: give one board at a time</source>
        <translation>这里开始了第二个棋盘：请一次只提供一个</translation>
    </message>
    <message>
        <source>it is not clear where this board&apos;s cells are: write 0 in each empty one, and nothing beside the rows</source>
        <translation>无法确定棋盘各格的位置：请在每个空格写 0，行的旁边不要写其他内容</translation>
    </message>
    <message>
        <source>the rows break off here: give one board, with no gap in it</source>
        <translation>行在这里中断了：请提供一个没有间断的棋盘</translation>
    </message>
    <message>
        <source>a number stands alone beside the board: if it is the score, write &quot;Score&quot; before it</source>
        <translation>棋盘旁有一个单独的数字：如果是分数，请在前面写上“Score”</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 has more boards than the solver can number</source>
        <translation>%1 个空格合成 %2 的残局表局面太多，求解器无法编号</translation>
    </message>
    <message>
        <source>move %1 comes after the time limit</source>
        <translation>第 %1 步超出了时限</translation>
    </message>
    <message>
        <source>the time limit must be 1 to 86400 seconds</source>
        <translation>时限必须是 1 到 86400 秒</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Slide and merge</source>
        <translation>滑动与合并</translation>
    </message>
    <message>
        <source>Equal tiles merge, and each merge frees a cell.</source>
        <translation>相同的方块会合并，每次合并空出一格。</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe. Every tile slides as far as it can.</source>
        <translation>按方向键或滑动。每个方块都会滑到底。</translation>
    </message>
    <message>
        <source>After each move a new tile appears: a 2, or now and then a 4.</source>
        <translation>每走一步都会出现新方块：通常是 2，偶尔是 4。</translation>
    </message>
    <message>
        <source>Two equal tiles merge when they meet. Push these together, in any direction.</source>
        <translation>两个相同的方块相遇就会合并。朝任意方向把它们推到一起。</translation>
    </message>
    <message>
        <source>2 and 2 make 4. Then 4 and 4 make 8, and so on up to 2048.</source>
        <translation>2 和 2 合成 4，4 和 4 合成 8，一直到 2048。</translation>
    </message>
    <message>
        <source>Tiles merge only in the direction that you push. Merge the two 16s.</source>
        <translation>方块只会沿你推的方向合并。合并两个 16。</translation>
    </message>
    <message>
        <source>One above the other, they merge with Up or Down.</source>
        <translation>上下相叠时，向上或向下都能合并。</translation>
    </message>
    <message>
        <source>Empty cells between two tiles do not matter. Merge both marked pairs in one move.</source>
        <translation>中间隔着空格也没关系。一步合并标出的两对。</translation>
    </message>
    <message>
        <source>One move merges every pair that lies in its direction.</source>
        <translation>一步会合并该方向上的每一对。</translation>
    </message>
    <message>
        <source>The game ends when nothing can move. This board is full, but one pair is left. Find it.</source>
        <translation>无法移动时游戏结束。棋盘已满，但还剩一对。找到它。</translation>
    </message>
    <message>
        <source>Every merge frees a cell, and free cells keep you in the game.</source>
        <translation>每次合并都空出一格，有空格就能继续玩。</translation>
    </message>
    <message>
        <source>Keep a corner</source>
        <translation>守住角落</translation>
    </message>
    <message>
        <source>Your largest tile stays in one corner, all game.</source>
        <translation>最大的方块整局都留在同一个角落。</translation>
    </message>
    <message>
        <source>A large tile is least in the way in a corner. Slide 256 into the bottom left one.</source>
        <translation>大方块放在角落最不碍事。把 256 滑到左下角。</translation>
    </message>
    <message>
        <source>Any corner works, if you stick to it. These lessons use the bottom left.</source>
        <translation>哪个角都行，只要不换。课程使用左下角。</translation>
    </message>
    <message>
        <source>Two directions can never pull 256 out of this corner. Play either one.</source>
        <translation>有两个方向永远不会把 256 带出角落。任选一个。</translation>
    </message>
    <message>
        <source>Left and Down push toward the corner. They are your everyday moves.</source>
        <translation>向左和向下都朝角落推，是你的常用走法。</translation>
    </message>
    <message>
        <source>Left is blocked here. Find the move that leaves 256 where it is.</source>
        <translation>这里不能向左。找出让 256 留在原地的一步。</translation>
    </message>
    <message>
        <source>When one everyday move is blocked, try the other first.</source>
        <translation>一种常用走法走不了时，先试另一种。</translation>
    </message>
    <message>
        <source>Merge the two 512s so that the result lands in the corner.</source>
        <translation>合并两个 512，让结果落在角落。</translation>
    </message>
    <message>
        <source>Merge toward the corner, and your largest tile never has to travel.</source>
        <translation>朝角落合并，最大的方块就不必移动。</translation>
    </message>
    <message>
        <source>1024 has slipped out. Bring it back before a new tile takes its place.</source>
        <translation>1024 滑出来了。趁新方块还没占位，把它移回去。</translation>
    </message>
    <message>
        <source>Now make a move that keeps it there.</source>
        <translation>现在走一步，让它留在那里。</translation>
    </message>
    <message>
        <source>If your largest tile slips out, put it back at once.</source>
        <translation>最大的方块一旦滑出，立刻移回去。</translation>
    </message>
    <message>
        <source>Fill the anchor row</source>
        <translation>填满基准行</translation>
    </message>
    <message>
        <source>A full bottom row with no pair cannot slide, so Right is safe.</source>
        <translation>底行填满且没有成对就不会滑动，向右也安全。</translation>
    </message>
    <message>
        <source>The bottom row is your anchor row. With a gap in it, Right would pull 128 out of its corner. Close the gap.</source>
        <translation>底行是你的基准行。有空位时，向右会把 128 带出角落。把空位补上。</translation>
    </message>
    <message>
        <source>Four tiles, and no equal neighbours: the row is locked.</source>
        <translation>四个方块，相邻的都不同：这一行锁住了。</translation>
    </message>
    <message>
        <source>Left and Down are blocked, but the anchor row is locked. Which move leaves it alone?</source>
        <translation>向左和向下都走不了，但基准行已锁住。哪一步不会动到它？</translation>
    </message>
    <message>
        <source>A locked row gives you a third safe move: Right.</source>
        <translation>锁住的行给你第三种安全走法：向右。</translation>
    </message>
    <message>
        <source>The two 8s can wait. Lock the row first.</source>
        <translation>两个 8 可以等一等。先锁住这一行。</translation>
    </message>
    <message>
        <source>The 8s are still there, and now you can merge them from either side.</source>
        <translation>两个 8 还在，现在向左向右都能合并。</translation>
    </message>
    <message>
        <source>This row is full but not locked, because equal neighbours merge. Merge them toward the corner.</source>
        <translation>这一行满了却没锁住，因为相邻的相同方块会合并。朝角落合并它们。</translation>
    </message>
    <message>
        <source>That opened a gap. Fill it.</source>
        <translation>出现了一个空位。把它补上。</translation>
    </message>
    <message>
        <source>After each merge in the anchor row, fill it again.</source>
        <translation>基准行每次合并后，都要重新填满。</translation>
    </message>
    <message>
        <source>No marks this time. Look at the anchor row, then move.</source>
        <translation>这次没有标记。先看基准行，再走。</translation>
    </message>
    <message>
        <source>Before every Right, check that the anchor row is locked.</source>
        <translation>每次向右之前，先确认基准行已锁住。</translation>
    </message>
    <message>
        <source>The forbidden direction</source>
        <translation>禁忌方向</translation>
    </message>
    <message>
        <source>Avoid Up, and never let it become your only move.</source>
        <translation>避免向上，也别让它成为唯一的走法。</translation>
    </message>
    <message>
        <source>Up lifts your large tiles off the wall, and new tiles get in under them. Play anything else.</source>
        <translation>向上会让大方块离开底边，新方块会钻到下面。走别的任意方向。</translation>
    </message>
    <message>
        <source>Three directions are enough for almost the whole game.</source>
        <translation>三个方向几乎够用一整局。</translation>
    </message>
    <message>
        <source>Up would merge the 16s, but it is not the only move that does.</source>
        <translation>向上能合并两个 16，但不是只有这一步可以。</translation>
    </message>
    <message>
        <source>Whatever Up can merge, Down can merge too.</source>
        <translation>向上能合并的，向下也能合并。</translation>
    </message>
    <message>
        <source>Three full rows with no pair leave only Up. You are one tile from three full rows: make room.</source>
        <translation>三行填满又没有成对，就只能向上。再来一个方块就满三行了：腾出空间。</translation>
    </message>
    <message>
        <source>Merge before the third row fills, and you keep your choice of moves.</source>
        <translation>在第三行填满前合并，就还有得选。</translation>
    </message>
    <message>
        <source>No merge this time. Slide the topmost tiles so that a pair is left, whatever tile comes.</source>
        <translation>这次无法合并。滑动最上面的方块，让任何新方块出现后都留有一对。</translation>
    </message>
    <message>
        <source>One 4 is now on top of another, so Down will be free.</source>
        <translation>现在一个 4 叠在另一个上，所以可以向下。</translation>
    </message>
    <message>
        <source>One side move could leave you with only Up. Picture a new 2 or 4 in the gap, and play the other.</source>
        <translation>左右之中有一步可能让你只能向上。设想空位出现 2 或 4，然后走另一步。</translation>
    </message>
    <message>
        <source>A 2 in the gap would merge with the 2 beside it, and a 4 with the 4 below.</source>
        <translation>空位出现 2 可与旁边的 2 合并，出现 4 可与下面的 4 合并。</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>抓住合并</translation>
    </message>
    <message>
        <source>Look for pairs before each move, the largest first.</source>
        <translation>每步之前先找成对的，从最大的找起。</translation>
    </message>
    <message>
        <source>Two equal tiles take up two cells where one would do. Merge the 128s.</source>
        <translation>两个相同的方块占两格，其实一格就够。合并两个 128。</translation>
    </message>
    <message>
        <source>You gained a cell, and the two 256s are ready to merge next.</source>
        <translation>你多了一格，两个 256 接着就能合并。</translation>
    </message>
    <message>
        <source>Left and Right both merge the 32s. Only one of them is safe.</source>
        <translation>向左和向右都能合并两个 32，但只有一个安全。</translation>
    </message>
    <message>
        <source>Take the merge in the direction that keeps your corner.</source>
        <translation>朝能守住角落的方向合并。</translation>
    </message>
    <message>
        <source>You can merge the 2s or the 16s. Take the larger pair.</source>
        <translation>你可以合并两个 2 或两个 16。选较大的一对。</translation>
    </message>
    <message>
        <source>Small pairs come along all the time. Large ones are hard to bring together again.</source>
        <translation>小的对子常有，大的散开后就很难再凑齐。</translation>
    </message>
    <message>
        <source>Count the pairs in each direction, and free as many cells as you safely can.</source>
        <translation>数一数各方向的对子，在安全的前提下尽量多空出格子。</translation>
    </message>
    <message>
        <source>Three merges in one move, and the board has room again.</source>
        <translation>一步合并三对，棋盘又宽敞了。</translation>
    </message>
    <message>
        <source>Down would merge two small pairs. Is there something better?</source>
        <translation>向下能合并两对小的。有更好的吗？</translation>
    </message>
    <message>
        <source>Merge the largest pair first. The small ones can usually wait.</source>
        <translation>先合并最大的一对，小的通常可以等。</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>搭建链条</translation>
    </message>
    <message>
        <source>Keep tiles in falling order, so that one merge leads to the next.</source>
        <translation>让方块由大到小排列，合并就能接连发生。</translation>
    </message>
    <message>
        <source>This is a chain: each tile is half the one before. It grows from its small end. Bring the other 32 above that end.</source>
        <translation>这就是链条：每个方块是前一个的一半。它从小的一端增长。把另一个 32 移到那一端上方。</translation>
    </message>
    <message>
        <source>Now merge the two 32s.</source>
        <translation>现在合并两个 32。</translation>
    </message>
    <message>
        <source>The new 64 lands beside its equal. In a chain, each merge sets up the next.</source>
        <translation>新的 64 正好挨着另一个。在链条里，每次合并都为下一次铺路。</translation>
    </message>
    <message>
        <source>Set off the chain, and make 256 in three moves.</source>
        <translation>引发链条，三步合出 256。</translation>
    </message>
    <message>
        <source>Four tiles became one, and 512 never moved.</source>
        <translation>四个方块变成一个，512 一动没动。</translation>
    </message>
    <message>
        <source>At the wall the chain turns, and runs back along the row above. Merge the 16s toward its end.</source>
        <translation>链条到边上就转弯，沿上一行折回。朝链条末端合并两个 16。</translation>
    </message>
    <message>
        <source>32 sits on 32, and the smaller tiles line up behind it.</source>
        <translation>32 叠在 32 上，较小的方块排在后面。</translation>
    </message>
    <message>
        <source>The next link after 64 is 32. Build it just above the 64, in two moves.</source>
        <translation>64 之后的一环是 32。用两步在 64 正上方合出它。</translation>
    </message>
    <message>
        <source>While the anchor row is locked, build the row above it toward the right.</source>
        <translation>基准行锁住时，把上一行朝右边搭。</translation>
    </message>
    <message>
        <source>Feed the chain</source>
        <translation>补充链条</translation>
    </message>
    <message>
        <source>With nothing to merge, line up a pair for the next move.</source>
        <translation>无可合并时，为下一步对齐一对。</translation>
    </message>
    <message>
        <source>Nothing merges yet, so prepare a merge. Put one 16 above the other.</source>
        <translation>现在还不能合并，那就先做准备。把一个 16 移到另一个上方。</translation>
    </message>
    <message>
        <source>The 16s are lined up, and so are the 4s. Down would merge both pairs.</source>
        <translation>两个 16 对齐了，两个 4 也是。向下能同时合并这两对。</translation>
    </message>
    <message>
        <source>Line up the two 64s.</source>
        <translation>对齐两个 64。</translation>
    </message>
    <message>
        <source>Now merge them.</source>
        <translation>现在合并它们。</translation>
    </message>
    <message>
        <source>Line up, then merge: most of the game is these two steps.</source>
        <translation>先对齐，再合并：游戏大半就是这两步。</translation>
    </message>
    <message>
        <source>Think where a merged tile will land. Merge the 32s so that the result sits on the 64.</source>
        <translation>想想合并后的方块会落在哪。合并两个 32，让结果落在 64 上方。</translation>
    </message>
    <message>
        <source>A good merge prepares the next one.</source>
        <translation>好的合并会为下一次做好准备。</translation>
    </message>
    <message>
        <source>A merge shortens its row, and the tiles behind it follow. Use that to line up the 64s.</source>
        <translation>合并会让一行变短，后面的方块随之跟上。利用这一点对齐两个 64。</translation>
    </message>
    <message>
        <source>Merging the 16s pulled 64 along by one cell.</source>
        <translation>合并两个 16，把 64 带过来了一格。</translation>
    </message>
    <message>
        <source>Feed the end of the chain: turn this 32 into 64 in two moves.</source>
        <translation>补充链条末端：用两步把这个 32 变成 64。</translation>
    </message>
    <message>
        <source>Build each tile next to the one that it will join.</source>
        <translation>在要合并的方块旁边合出它的搭档。</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>别困住小方块</translation>
    </message>
    <message>
        <source>Small tiles belong on top of large ones, never under them.</source>
        <translation>小方块应在大方块上面，而不是下面。</translation>
    </message>
    <message>
        <source>A small tile under a large one is hard to reach. Slide sideways without putting 16 on a smaller tile.</source>
        <translation>压在大方块下的小方块很难碰到。横向滑动，别让 16 压住更小的方块。</translation>
    </message>
    <message>
        <source>Every column still grows toward the bottom.</source>
        <translation>每一列仍是越往下越大。</translation>
    </message>
    <message>
        <source>Merge the two 2s, and watch where 16 ends up.</source>
        <translation>合并两个 2，并留意 16 会落在哪。</translation>
    </message>
    <message>
        <source>16 stays on 64, and the new 4 can merge with the one below it.</source>
        <translation>16 仍在 64 上，新的 4 还能和下面的合并。</translation>
    </message>
    <message>
        <source>A 2 is stuck between two 64s. It cannot get out, so make it grow.</source>
        <translation>一个 2 卡在两个 64 之间。它出不来，那就让它变大。</translation>
    </message>
    <message>
        <source>Keep feeding a trapped tile until it matches its neighbours.</source>
        <translation>不断补充被困的方块，直到它和邻居一样大。</translation>
    </message>
    <message>
        <source>16 covers the trapped 4. Move it off, and bring the other 4 there instead.</source>
        <translation>16 盖住了被困的 4。把它移开，换另一个 4 过去。</translation>
    </message>
    <message>
        <source>Now feed the trapped tile.</source>
        <translation>现在补充被困的方块。</translation>
    </message>
    <message>
        <source>Uncover it, line up its equal, and merge.</source>
        <translation>先露出它，对齐相同的方块，再合并。</translation>
    </message>
    <message>
        <source>No marks this time. Which move buries no small tile?</source>
        <translation>这次没有标记。哪一步不会压住小方块？</translation>
    </message>
    <message>
        <source>Before a side move, look at what each large tile will land on.</source>
        <translation>横向移动前，看看每个大方块会落在什么上面。</translation>
    </message>
    <message>
        <source>Get out of trouble</source>
        <translation>摆脱困境</translation>
    </message>
    <message>
        <source>After a forced Up, come straight down. Grow a tile that takes your corner.</source>
        <translation>被迫向上后立刻向下。角落被占，就让那个方块变大。</translation>
    </message>
    <message>
        <source>Sometimes Up is the only move left. Play it.</source>
        <translation>有时只能向上。走吧。</translation>
    </message>
    <message>
        <source>The corner is still empty. Get 512 back into it.</source>
        <translation>角落还空着。把 512 移回去。</translation>
    </message>
    <message>
        <source>After a forced Up, come straight back down.</source>
        <translation>被迫向上之后，立刻向下回来。</translation>
    </message>
    <message>
        <source>Someone pressed Up by mistake. Repair the damage.</source>
        <translation>有人误按了向上。把局面补救回来。</translation>
    </message>
    <message>
        <source>One slip rarely loses the game, if you mend it at once.</source>
        <translation>只要马上补救，一次失手很少会输掉整局。</translation>
    </message>
    <message>
        <source>A 2 has taken your corner. Leave the large tiles where they are, and keep the cell above the 2 open.</source>
        <translation>一个 2 占了你的角落。别动大方块，并让 2 上方的格子空着。</translation>
    </message>
    <message>
        <source>The row is still locked, and new tiles can reach the 2.</source>
        <translation>这一行仍锁着，新方块也能碰到 2。</translation>
    </message>
    <message>
        <source>This tile in the corner has already grown to 16. Keep feeding it.</source>
        <translation>角落的方块已经长到 16。继续补充它。</translation>
    </message>
    <message>
        <source>Grow it until it can merge with the tile beside it.</source>
        <translation>让它一直变大，直到能和旁边的方块合并。</translation>
    </message>
    <message>
        <source>The corner tile has caught up with its neighbour. Take the corner back.</source>
        <translation>角落的方块追上了邻居。夺回角落。</translation>
    </message>
    <message>
        <source>Your largest tile is home again.</source>
        <translation>最大的方块回家了。</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>撑过满盘</translation>
    </message>
    <message>
        <source>With one cell left, check what a new 2 or 4 would do.</source>
        <translation>只剩一格时，先想想新的 2 或 4 会怎样。</translation>
    </message>
    <message>
        <source>Only one cell is empty, and a careless move can end the game. Make room.</source>
        <translation>只剩一个空格，一步不慎就会结束。腾出空间。</translation>
    </message>
    <message>
        <source>On a crowded board, slow down and look for merges first.</source>
        <translation>棋盘拥挤时，放慢速度，先找合并。</translation>
    </message>
    <message>
        <source>Nothing merges, so the next tile will fill the board. Choose a move that leaves a pair.</source>
        <translation>无法合并，下一个方块会填满棋盘。选一步能留下一对的。</translation>
    </message>
    <message>
        <source>Two pairs are lined up, so you will have a move whatever comes.</source>
        <translation>有两对已对齐，无论出什么都有路可走。</translation>
    </message>
    <message>
        <source>Every move merges two 4s. Find the one that leaves a pair and keeps your corner.</source>
        <translation>每个方向都能合并两个 4。找出既留下一对又守住角落的一步。</translation>
    </message>
    <message>
        <source>Look at the board that a merge leaves, not only at the merge.</source>
        <translation>别只看合并，还要看合并后的棋盘。</translation>
    </message>
    <message>
        <source>Only Up and Down are possible. Which one leaves a pair?</source>
        <translation>只能向上或向下。哪一步会留下一对？</translation>
    </message>
    <message>
        <source>Staying in the game comes before every other rule, even the one against Up.</source>
        <translation>活下来比任何规则都重要，包括“别向上”。</translation>
    </message>
    <message>
        <source>Work your way out in two moves. Leave a pair each time.</source>
        <translation>用两步脱困。每一步都留下一对。</translation>
    </message>
    <message>
        <source>Each merge left a pair for the next move.</source>
        <translation>每次合并都为下一步留下了一对。</translation>
    </message>
    <message>
        <source>Reach 2048</source>
        <translation>合出 2048</translation>
    </message>
    <message>
        <source>Stay patient, and let the chain fold into the corner.</source>
        <translation>保持耐心，让链条一路收进角落。</translation>
    </message>
    <message>
        <source>Near the end, large tiles leave little room. Merge the 32s so that the chain can use the result.</source>
        <translation>临近终点，大方块占去很多空间。合并两个 32，让结果能接上链条。</translation>
    </message>
    <message>
        <source>64 sits on 64. Together they make the 128 that the chain needs.</source>
        <translation>64 叠在 64 上。合起来正是链条需要的 128。</translation>
    </message>
    <message>
        <source>Do not hurry now. One side move could force you Up, so play the other.</source>
        <translation>现在别急。左右之中有一步可能逼你向上，走另一步。</translation>
    </message>
    <message>
        <source>A new 2 or 4 in the gap would find a partner.</source>
        <translation>空位出现 2 或 4，都能找到搭档。</translation>
    </message>
    <message>
        <source>The board is tightest just before the win. Make room first.</source>
        <translation>获胜前夕棋盘最挤。先腾出空间。</translation>
    </message>
    <message>
        <source>The large tiles can wait. They are safe in a locked row.</source>
        <translation>大方块可以等。它们在锁住的行里很安全。</translation>
    </message>
    <message>
        <source>One more 128 completes the chain. Bring it to the end, and merge it.</source>
        <translation>再来一个 128，链条就完整了。把它移到末端并合并。</translation>
    </message>
    <message>
        <source>From here the chain does the rest.</source>
        <translation>接下来交给链条就行了。</translation>
    </message>
    <message>
        <source>Everything is in place. Make 2048 in the corner, in four moves.</source>
        <translation>万事俱备。用四步在角落合出 2048。</translation>
    </message>
    <message>
        <source>2048! Keep the corner, lock the row and feed the chain, and you can do this in a game of your own.</source>
        <translation>2048！守住角落、锁住基准行、补充链条，你在自己的对局里也能做到。</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>The numbers were read as exponents: 1 is a 2, and 3 is an 8.</source>
        <translation>数字被读作指数：1 表示 2，3 表示 8。</translation>
    </message>
    <message>
        <source>The code&apos;s first digit was taken for the top left cell.</source>
        <translation>代码的第一位被视为左上角的格子。</translation>
    </message>
    <message>
        <source>The cells were laid out as %1, row by row.</source>
        <translation>格子已逐行排成 %1。</translation>
    </message>
    <message>
        <source>The file&apos;s name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.</source>
        <translation>文件名中没有 grid3、grid4 或 grid5，因此这些分数按 4x4 计。</translation>
    </message>
    <message>
        <source>The score, %1, was taken from line %2.</source>
        <translation>分数 %1 取自第 %2 行。</translation>
    </message>
    <message>
        <source>The space at the end was read as a move.</source>
        <translation>末尾的空格被读作一步。</translation>
    </message>
    <message>
        <source>Each f was taken for a wall, and given a different value from 32768 up.</source>
        <translation>每个 f 都被视为墙，并分别取 32768 及以上的不同数值。</translation>
    </message>
    <message>
        <source>Only twos were assumed, as is usual in GNOME 2048.</source>
        <translation>按 GNOME 2048 的惯例，假定只出 2。</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>You won, and built %1.</source>
        <translation>你赢了，合成了 %1。</translation>
    </message>
    <message>
        <source>You built %1, mostly without a corner.</source>
        <translation>你合成了 %1，但大多没有守住角落。</translation>
    </message>
    <message>
        <source>You built %1, then had an unlucky tile.</source>
        <translation>你合成了 %1，随后来了个倒霉的方块。</translation>
    </message>
    <message>
        <source>You built %1, then ran out of room.</source>
        <translation>你合成了 %1，随后空间用尽。</translation>
    </message>
    <message>
        <source>You have built %1 so far.</source>
        <translation>目前你已合成 %1。</translation>
    </message>
    <message>
        <source>You built %1, then missed a way into the corner.</source>
        <translation>你合成了 %1，随后错过了进入角落的机会。</translation>
    </message>
    <message>
        <source>You built %1, then let go of the corner.</source>
        <translation>你合成了 %1，随后放弃了角落。</translation>
    </message>
    <message>
        <source>You built %1, then let go of the anchor row.</source>
        <translation>你合成了 %1，随后放弃了基准行。</translation>
    </message>
    <message>
        <source>You built %1, then passed over a merge.</source>
        <translation>你合成了 %1，随后错过了一次合并。</translation>
    </message>
    <message>
        <source>You built %1, then trapped a small tile.</source>
        <translation>你合成了 %1，随后困住了一个小方块。</translation>
    </message>
    <message>
        <source>You built %1, then broke the chain.</source>
        <translation>你合成了 %1，随后打断了链条。</translation>
    </message>
    <message>
        <source>You built %1, then one move turned the game.</source>
        <translation>你合成了 %1，随后一步棋改变了局势。</translation>
    </message>
    <message>
        <source>On these boards the coach flags only risks that it can demonstrate.</source>
        <translation>在这些棋盘上，教练只标出能够证实的风险。</translation>
    </message>
    <message>
        <source>There were too few real decisions to rate your play.</source>
        <translation>真正的抉择太少，无法评价你的水平。</translation>
    </message>
    <message>
        <source>Your usual is %1.</source>
        <translation>你平时是 %1。</translation>
    </message>
    <message>
        <source>Keep your corner</source>
        <translation>守住角落</translation>
    </message>
    <message>
        <source>Hold the anchor row</source>
        <translation>守住基准行</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>抓住合并</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>别困住小方块</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>搭建链条</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>撑过满盘</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>合成 %1。</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner.</source>
        <translation>把最大的方块留在一个角落。</translation>
    </message>
    <message>
        <source>Fill the anchor row before you slide along it.</source>
        <translation>先填满基准行，再沿它滑动。</translation>
    </message>
    <message>
        <source>Keep your largest tiles against their wall.</source>
        <translation>让最大的几个方块靠着墙边。</translation>
    </message>
    <message>
        <source>Look for pairs before each move.</source>
        <translation>每步之前先找成对的方块。</translation>
    </message>
    <message>
        <source>Keep small tiles away from the large ones.</source>
        <translation>让小方块远离大方块。</translation>
    </message>
    <message>
        <source>Keep each tile beside its equal or its double.</source>
        <translation>让每个方块挨着相同或两倍的方块。</translation>
    </message>
    <message>
        <source>On a full board, make sure a pair will be left.</source>
        <translation>棋盘满时，确保还留有一对。</translation>
    </message>
    <message>
        <source>Goal met: %1</source>
        <translation>目标达成：%1</translation>
    </message>
    <message>
        <source>Getting closer: %1</source>
        <translation>更接近了：%1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>尚未达成：%1</translation>
    </message>
    <message>
        <source>%1: accuracy %2 of 100.</source>
        <extracomment>%1 is a level, such as &quot;Steady&quot;.</extracomment>
        <translation>%1：准确率 %2/100。</translation>
    </message>
    <message>
        <source>Reach the corner</source>
        <translation>进入角落</translation>
    </message>
    <message>
        <source>You built %1 in the time.</source>
        <translation>你在时限内合成了 %1。</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>New assisted best</source>
        <translation>辅助新纪录</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Daily done</source>
        <translation>每日游戏已完成</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message numerus="yes">
        <source>No. %1 of %Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局中第 %1 名</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>你的第一个 %1</translation>
    </message>
    <message numerus="yes">
        <source>It took you %Ln game(s).</source>
        <translation>
            <numerusform>你用了 %Ln 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s).</source>
        <translation>
            <numerusform>这是第 %Ln 次获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>That stays your goal.</source>
        <translation>这仍是你的目标。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个目标：%1</translation>
    </message>
    <message>
        <source>%1 needs a %2 tile</source>
        <extracomment>%1 is a medal, such as &quot;Gold&quot;; %2 is a tile.</extracomment>
        <translation>合成 %2 得%1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You beat your best</source>
        <translation>你超过了自己的最佳</translation>
    </message>
    <message>
        <source>Your best stands</source>
        <translation>最佳纪录未被打破</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>你赢了朋友</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>朋友获胜</translation>
    </message>
    <message>
        <source>You beat level %1</source>
        <translation>你赢了等级 %1</translation>
    </message>
    <message>
        <source>Level %1 wins</source>
        <translation>等级 %1 获胜</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The winner&apos;s score, and the loser&apos;s.</extracomment>
        <translation>%1 比 %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>You beat your earlier game</source>
        <translation>你超过了先前的对局</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>This game cannot be read just now.</source>
        <translation>暂时无法读取这局游戏。</translation>
    </message>
</context>
<context>
    <name>ShareWords</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Play the same game: %1</source>
        <translation>来玩同一局：%1</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>无辅助</translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>撤销 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>提示 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) by autoplay</source>
        <translation>
            <numerusform>自动游戏 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles seen before</source>
        <translation>见过这些方块</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>有辅助：%1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is a number of moves, such as &quot;12 moves&quot;.</extracomment>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大方块 %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Add a space or move the sign as the language needs.</extracomment>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln-day streak</source>
        <translation>
            <numerusform>连续 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Only twos</source>
        <translation>只出 2</translation>
    </message>
    <message>
        <source>%1 fours</source>
        <translation>%1 出 4</translation>
    </message>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>每步 %n 个新方块</numerusform>
        </translation>
    </message>
    <message>
        <source>flat scoring</source>
        <translation>固定计分</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>每日 %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>铜牌</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>你的最佳</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>你的朋友</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>无对手</translation>
    </message>
</context>
<context>
    <name>twenty48::app::Analysis</name>
    <message>
        <source>No move is left.</source>
        <translation>已无路可走。</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>没有失误</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>复盘中：%1</translation>
    </message>
    <message>
        <source>With the values shown, this game counts as assisted.</source>
        <translation>显示数值后，本局将计为有辅助。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisController</name>
    <message>
        <source>The endgame table could not be kept: %1.</source>
        <translation>无法保存残局表：%1。</translation>
    </message>
    <message>
        <source>The endgame table is ready.</source>
        <translation>残局表已就绪。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>This game allows no help, so the coach waits until it is over.</source>
        <translation>这局不允许辅助，教练会等到它结束。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisLines</name>
    <message>
        <source>There is room for %1 lines with %2 moves in all. Delete a line to go on.</source>
        <translation>最多可存 %1 个变化，共 %2 步。请删除一个变化再继续。</translation>
    </message>
    <message>
        <source>The line is deleted.</source>
        <translation>已删除这个变化。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::EndgameTrainer</name>
    <message>
        <source>This endgame cannot be solved: %1.</source>
        <translation>无法求解此残局：%1。</translation>
    </message>
    <message>
        <source>The solved tables are cleared.</source>
        <translation>已清除求解过的残局表。</translation>
    </message>
    <message>
        <source>The solved tables could not be cleared: %1.</source>
        <translation>无法清除已求解的残局表：%1。</translation>
    </message>
    <message>
        <source>This table has no board that is early enough for a test.</source>
        <translation>这个残局表中没有足够靠前、可供测试的局面。</translation>
    </message>
    <message>
        <source>That would shift a wall.</source>
        <translation>这一步会移动墙。</translation>
    </message>
    <message>
        <source>That move is not graded: the board is too near the limits of the table.</source>
        <translation>棋盘太接近残局表的边界，这一步不评分。</translation>
    </message>
    <message>
        <source>Another table is being solved. Wait for it, or cancel it.</source>
        <translation>正在求解另一张表。请等待完成，或将其取消。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::FilesController</name>
    <message>
        <source>Code copied. A friend who pastes it gets the same tiles.</source>
        <translation>代码已复制。朋友粘贴后会得到相同的方块。</translation>
    </message>
    <message>
        <source>Board copied.</source>
        <translation>棋盘已复制。</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开游戏</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Cannot read that text: %1</source>
        <translation>无法读取该文本：%1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>这是你那一天的游戏。</translation>
    </message>
    <message>
        <source>Brought over a best of %1 for %2.</source>
        <translation>已导入“%2”的最高分 %1。</translation>
    </message>
    <message>
        <source>Count %1 toward your best for %2?</source>
        <translation>要把 %1 计入“%2”的最高分吗？</translation>
    </message>
    <message>
        <source>Bring over</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Your game and scores are here now.</source>
        <translation>你的游戏和分数已导入。</translation>
    </message>
    <message>
        <source>Bring your game and scores over from %1?</source>
        <translation>要从 %1 导入游戏和分数吗？</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Twenty48 games</source>
        <translation>Twenty48 对局</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>保存为文件</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>已复制成绩。</translation>
    </message>
    <message>
        <source>That form has no room for a board of this size, or for tiles this large.</source>
        <translation>这种格式无法表示这种尺寸的棋盘或这么大的方块。</translation>
    </message>
    <message>
        <source>Race me in Twenty48: copy all of this, and paste it there.</source>
        <translation>来 Twenty48 和我比一局：复制全部内容，粘贴到游戏里。</translation>
    </message>
    <message>
        <source>Game copied. A friend who pastes it can race you.</source>
        <translation>对局已复制。朋友粘贴后就能和你比赛。</translation>
    </message>
    <message>
        <source>a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed</source>
        <translation>比赛需要一份 1 到 %1 步、方块全部来自同一种子的 Twenty48 记录</translation>
    </message>
    <message>
        <source>A game to beat: %1</source>
        <extracomment>%1 names the rules, such as &quot;Classic · 4 × 4&quot;.</extracomment>
        <translation>一局待挑战：%1</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>With fours</source>
        <translation>带 4</translation>
    </message>
</context>
<context>
    <name>twenty48::app::GameSwitcher</name>
    <message>
        <source>Your last game is kept.</source>
        <translation>上一局已保留。</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>You have seen these tiles before, so this game counts as assisted.</source>
        <translation>你见过这些方块，因此本局算作辅助游戏。</translation>
    </message>
    <message>
        <source>Your result stands. From here on it is practice.</source>
        <translation>成绩已确定，从这里起是练习。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>已删除 %Ln 局游戏。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::LearnController</name>
    <message>
        <source>New to 2048?</source>
        <translation>第一次玩 2048？</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>看看课程</translation>
    </message>
</context>
<context>
    <name>twenty48::app::NewGameController</name>
    <message>
        <source>Resume at %1</source>
        <translation>从 %1 分继续</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Any size and rules</source>
        <translation>任选大小和规则</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
</context>
<context>
    <name>twenty48::app::PlayController</name>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Blocked.</source>
        <translation>无法移动。</translation>
    </message>
    <message>
        <source>With help, this game counts as assisted.</source>
        <translation>使用后，本局将计为有辅助。</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are missing, so its advice is weaker. Reinstalling restores them.</source>
        <translation>教练用于 %1 的权重文件缺失，建议会变弱。重新安装即可恢复。</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.</source>
        <translation>教练用于 %1 的权重文件已损坏，建议会变弱。重新安装即可恢复。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::RaceController</name>
    <message>
        <source>Your friend&apos;s game cannot be read. Open their file to race it again.</source>
        <translation>无法读取朋友的对局。打开其文件即可再次挑战。</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>这是你那一天的游戏。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ResultController</name>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ReviewController</name>
    <message>
        <source>A sprint can be replayed and reviewed once it is over.</source>
        <translation>冲刺结束后才能回放和复盘。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::SoundController</name>
    <message>
        <source>Sound is on.</source>
        <translation>声音已开启。</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>声音已关闭。</translation>
    </message>
    <message>
        <source>Sound needs the SDL 2 library, which is not installed.</source>
        <translation>声音需要 SDL 2 库，但它尚未安装。</translation>
    </message>
    <message>
        <source>There is no sound device just now, so the game is silent.</source>
        <translation>目前没有音频设备，因此游戏没有声音。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message>
        <source>The disk is full. Play on: everything is saved once there is room.</source>
        <translation>磁盘已满。请继续玩：有空间后会保存全部内容。</translation>
    </message>
    <message>
        <source>Another program has locked your games. Play on: everything is saved once it lets go.</source>
        <translation>另一个程序锁定了你的游戏数据。请继续玩：解锁后会保存全部内容。</translation>
    </message>
    <message>
        <source>The data folder cannot be read, so your games and your best may not show. Play on: nothing is lost.</source>
        <translation>无法读取数据文件夹，你的游戏和最高分可能不会显示。请继续玩：不会丢失任何内容。</translation>
    </message>
    <message>
        <source>The data folder cannot be written. Play on: everything is saved once it can.</source>
        <translation>无法写入数据文件夹。请继续玩：恢复后会保存全部内容。</translation>
    </message>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>数据已损坏，已另存为 %1。恢复了 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>数据丢失了。恢复了 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>数据被另一份副本替换了。两者已合并，共 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>%Ln 局游戏曾保存在另一个文件中，现已恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.</source>
        <translation>你的游戏来自更新的 Twenty48，因此保持不变。在这里玩的游戏会另行保存。</translation>
    </message>
    <message>
        <source>In this data folder each move has to wait for the disk. Nothing is lost.</source>
        <translation>在此数据文件夹中，每一步都要等待磁盘。不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>最近的走法尚未保存。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>The sliding tile game, with a coach. It never uses the network.</source>
        <translation>带教练的滑动方块游戏，从不联网。</translation>
    </message>
    <message>
        <source>2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.</source>
        <translation>2048 由 Gabriele Cirulli 创作。Twenty48 使用 Qt %1 制作。</translation>
    </message>
    <message>
        <source>Your games are kept in</source>
        <translation>游戏保存位置</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisBar</name>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>新方块</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>new tile</comment>
        <translation>随机</translation>
    </message>
    <message>
        <source>The best</source>
        <comment>new tile</comment>
        <translation>最好</translation>
    </message>
    <message>
        <source>The worst</source>
        <comment>new tile</comment>
        <translation>最差</translation>
    </message>
    <message>
        <source>By hand</source>
        <comment>new tile</comment>
        <translation>手动</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>编辑盘面</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆放局面</translation>
    </message>
    <message>
        <source>This position has no move.</source>
        <translation>此局面无法移动。</translation>
    </message>
    <message>
        <source>Pick a value, then click cells.</source>
        <translation>选择数值，然后点击格子。</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and 2 or 4.</source>
        <translation>点击格子，或用方向键再按 2 或 4。</translation>
    </message>
    <message>
        <source>Copy as hex digits</source>
        <translation>复制为十六进制</translation>
    </message>
    <message>
        <source>Copy as a 2048verse link</source>
        <translation>复制为 2048verse 链接</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPanel</name>
    <message>
        <source>Coach plays</source>
        <translation>教练来走</translation>
    </message>
    <message>
        <source>The coach&apos;s level</source>
        <translation>教练的水平</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>level</comment>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>level</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Deep</source>
        <comment>level</comment>
        <translation>深入</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>删除这个变化</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>The coach plays its own line from here</source>
        <translation>教练从这里走出自己的变化</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>从这个局面开始练习对局</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Show the coach&apos;s values</source>
        <translation>显示教练的数值</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardEditor</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell. Plus and minus change it, and Delete empties it.</source>
        <translation>方向键选择格子，加号和减号改变数值，Delete 清空。</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ColoursPage</name>
    <message>
        <source>Tile colours</source>
        <translation>方块颜色</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Your own colour for</source>
        <translation>自定颜色的方块</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>This theme keeps its own tiles. The palettes are for the light and dark themes.</source>
        <translation>此主题保留自己的方块。配色用于浅色和深色主题。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::DailyPage</name>
    <message>
        <source>Streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>已玩天数</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Beside your other dailies</source>
        <translation>与你的其他每日游戏相比</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>玩今天的游戏</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>补玩</translation>
    </message>
    <message>
        <source>This day</source>
        <translation>这一天</translation>
    </message>
    <message>
        <source>Your average</source>
        <translation>你的平均分</translation>
    </message>
    <message>
        <source>Best other day</source>
        <translation>其他日最高</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgameMenu</name>
    <message>
        <source>No endgame</source>
        <translation>不使用残局</translation>
    </message>
    <message>
        <source>Clear the solved tables</source>
        <translation>清除已求解的残局表</translation>
    </message>
    <message>
        <source>toward %1</source>
        <extracomment>The tile that an endgame leads to.</extracomment>
        <translation>通向 %1</translation>
    </message>
    <message>
        <source>Walls from this board</source>
        <translation>使用此棋盘的墙</translation>
    </message>
    <message>
        <source>two equal walls touch, and would merge</source>
        <translation>两面相同的墙相邻，会合并</translation>
    </message>
    <message>
        <source>sliding walls</source>
        <translation>墙可滑动</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message>
        <source>Solve the table</source>
        <translation>求解残局表</translation>
    </message>
    <message>
        <source>Test me again</source>
        <translation>再测一次</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>停止测试</translation>
    </message>
    <message>
        <source>Test me from here</source>
        <translation>从这里开始测试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Another endgame…</source>
        <translation>其他残局…</translation>
    </message>
    <message>
        <source>Train an endgame…</source>
        <translation>练习残局…</translation>
    </message>
    <message>
        <source>Test me from a random board</source>
        <translation>从随机局面开始测试</translation>
    </message>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>练习这里的 %n 个失误</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ExercisePage</name>
    <message>
        <source>Blocked.</source>
        <translation>无法移动。</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>按回车键继续。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>走“%1”。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is one or more whole phrases, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>已标出：%1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Explorer</name>
    <message>
        <source>Blocked.</source>
        <translation>无法移动。</translation>
    </message>
    <message>
        <source>Place the new tile.</source>
        <translation>请放置新方块。</translation>
    </message>
    <message>
        <source>Before move %1.</source>
        <translation>第 %1 步之前。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::FiguresView</name>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>粗略</translation>
    </message>
    <message>
        <source>The four moves</source>
        <translation>四种走法</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>无法移动</translation>
    </message>
    <message>
        <source>%1 is best: %2.</source>
        <extracomment>%1 is a direction; %2 is its value.</extracomment>
        <translation>%1最佳：%2。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GameChart</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一个失误</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>How safe your board was</source>
        <translation>你的棋盘有多安全</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GoalCard</name>
    <message>
        <source>Your goal for the next game</source>
        <translation>下一局的目标</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>五道谜题</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HintDisplay</name>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Exact hint: %1</source>
        <translation>精确提示：%1</translation>
    </message>
    <message>
        <source>%1 is the only move.</source>
        <translation>“%1”是唯一的走法。</translation>
    </message>
    <message>
        <source>%1 will do: this early, no move is a mistake.</source>
        <translation>走“%1”就行：现在还早，怎么走都不算错。</translation>
    </message>
    <message>
        <source>Join equal tiles with the arrow keys or a swipe.</source>
        <translation>用方向键或滑动合并相同的方块。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryModel</name>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大方块 %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已获胜</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>准确率 %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有对局</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已获胜</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>无辅助</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Top tile</source>
        <translation>最大方块</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>保存为文件…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>你玩的每一局都会保存在这里。</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>没有符合筛选条件的对局。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to slide every tile that way. Two equal tiles that meet join into one, and a new tile appears after each move.</source>
        <translation>按方向键或滑动，所有方块都会朝该方向移动。两个相同的方块相遇会合成一个，每走一步会出现一个新方块。</translation>
    </message>
    <message>
        <source>Build 2048 to win, and go on for as long as a move is left.</source>
        <translation>合成 2048 即获胜，只要还能移动就可以继续。</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>入门技巧</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner, and the next largest beside it along an edge. Use two directions most of the time, and a third when you must.</source>
        <translation>把最大的方块放在角落，次大的沿着边排在旁边。平时只用两个方向，不得已时再用第三个。</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>不会丢失</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A new game puts the old one in the history, where you can resume or replay it.</source>
        <translation>每一步都会立即保存。开始新游戏时，旧的一局会进入历史，可随时继续或回放。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Ask for a hint at any time, and review a game to see where it turned. Your best counts the score up to your first undo, hint or autoplay; a score with help is kept apart.</source>
        <translation>随时可以请求提示，复盘则能看出对局的转折点。最高分只计算第一次撤销、提示或自动游戏之前的得分；有辅助的得分另行记录。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Short lessons, from the first merge to 2048</source>
        <translation>简短课程，从第一次合并到 2048</translation>
    </message>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>已学完课程：%1 / %2</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>开始第 %1 课</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>继续第 %1 课</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>高手专区</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LessonPage</name>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>第 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>去玩一局</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>本课完成</translation>
    </message>
    <message>
        <source>%1 is out of the corner, and a new tile has taken its place.</source>
        <translation>%1 离开了角落，新方块占了它的位置。</translation>
    </message>
    <message>
        <source>%1 is still out of its corner, and now a small tile is in the way.</source>
        <translation>%1 仍不在角落，现在还有小方块挡路。</translation>
    </message>
    <message>
        <source>That lifts %1 off the bottom wall, and a new tile slips in under it.</source>
        <translation>这会让 %1 离开底边，新方块钻到了它下面。</translation>
    </message>
    <message>
        <source>The anchor row still has a gap, so it can still slide.</source>
        <translation>基准行仍有空位，所以还会滑动。</translation>
    </message>
    <message>
        <source>With this new tile, Up is the only move left.</source>
        <translation>出现这个新方块后，就只能向上了。</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge, and still take up two cells.</source>
        <translation>两个 %1 没有合并，仍占着两格。</translation>
    </message>
    <message>
        <source>The two %1 tiles are not lined up, so the next move cannot merge them.</source>
        <translation>两个 %1 没有对齐，下一步无法合并。</translation>
    </message>
    <message>
        <source>Now %1 lies on top of the %2, which is hard to reach there.</source>
        <translation>现在 %1 压在 %2 上面，很难再碰到它。</translation>
    </message>
    <message>
        <source>With this new tile nothing can move, and the game is over.</source>
        <translation>出现这个新方块后就无法移动，游戏结束。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LineList</name>
    <message>
        <source>Lines</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1 at move %2</source>
        <translation>第 %2 步%1</translation>
    </message>
    <message>
        <source>game</source>
        <translation>实战</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::NewGamePage</name>
    <message>
        <source>Your best, in sprints only</source>
        <translation>你的最佳（仅冲刺）</translation>
    </message>
    <message>
        <source>Your best, in any game</source>
        <translation>你的最佳（所有对局）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>电脑，等级 %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayBar</name>
    <message>
        <source>Autoplay speed</source>
        <translation>自动游戏速度</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayHeader</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>你的第一个 %1</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayPage</name>
    <message>
        <source>Paused: go on</source>
        <translation>已暂停：继续</translation>
    </message>
    <message>
        <source>Paused. An arrow key goes on.</source>
        <translation>已暂停。按方向键继续。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Colour-blind</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>游戏时</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Show direction buttons</source>
        <translation>显示方向按钮</translation>
    </message>
    <message>
        <source>A held key keeps moving</source>
        <translation>按住按键时连续移动</translation>
    </message>
    <message>
        <source>Reverse trackpad swipes</source>
        <translation>反转触控板滑动方向</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>更改按键</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>英语以外的语言由模型翻译。</translation>
    </message>
    <message>
        <source>Warn me after a blunder, or when I give away my corner</source>
        <translation>严重失误或放弃角落时提醒我</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Choose colours</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Hide the rival until the end</source>
        <translation>结束前隐藏对手</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PuzzlePage</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在寻找谜题…</translation>
    </message>
    <message>
        <source>The coach could not make a puzzle. Its data may be missing; installing the game again restores it.</source>
        <translation>教练无法生成谜题。其数据可能缺失；重新安装游戏即可恢复。</translation>
    </message>
    <message>
        <source>You once went wrong here. Find the best move, and play it.</source>
        <translation>你曾在这里走错。请找出最佳走法并走出来。</translation>
    </message>
    <message>
        <source>You missed this one before. Find the best move, and play it.</source>
        <translation>这道题你之前答错过。请找出最佳走法并走出来。</translation>
    </message>
    <message>
        <source>Find the best move, and play it.</source>
        <translation>请找出最佳走法并走出来。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>再来五道</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2 道答对 %1 道</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>That ends the set: you solved %1 of %2.</source>
        <translation>本组结束：%2 道中你答对了 %1 道。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>That was your last mistake in this endgame.</source>
        <translation>这是你在这个残局中的最后一个失误。</translation>
    </message>
    <message>
        <source>You once went wrong in this endgame. Find the move with the best chance to build %1.</source>
        <translation>你曾在这个残局中走错。找出合成 %1 成功率最高的一步。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>last position</source>
        <translation>最终局面</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>你走了“%1”</translation>
    </message>
    <message>
        <source>%1 was better</source>
        <translation>“%1”更好</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>对比演示</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Plays your move, and then the better one</source>
        <translation>先演示你的走法，再演示更好的走法</translation>
    </message>
    <message>
        <source>This is the last position.</source>
        <translation>这是最终局面。</translation>
    </message>
    <message>
        <source>The new tile did the harm.</source>
        <translation>问题出在新方块上。</translation>
    </message>
    <message>
        <source>Graded by an endgame table.</source>
        <translation>由残局表评定。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>看看原因</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再赛一局</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>领先分数</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RetryPage</name>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>In the game you played %1. Play on from here: the coach grades each move.</source>
        <translation>对局中你走了“%1”。从这里继续，教练会评价每一步。</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>从第 %1 步起</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>已无路可走。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReviewPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>A strict game can be reviewed once it is over.</source>
        <translation>严格模式的对局结束后才能复盘。</translation>
    </message>
    <message>
        <source>The coach can grade each move and show where the game turned.</source>
        <translation>教练可以评价每一步，并指出对局的转折点。</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>已复盘：%1 / %2 步</translation>
    </message>
    <message>
        <source>I played this game: count it in my level, habits and puzzles</source>
        <translation>这是我玩的对局：计入我的水平、习惯和谜题</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>从这个局面开始练习对局</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Moments to look at</source>
        <translation>值得回看的时刻</translation>
    </message>
    <message>
        <source>Luck of the new tiles: %1</source>
        <translation>新方块的运气：%1</translation>
    </message>
    <message>
        <source>An unlucky tile</source>
        <translation>倒霉的方块</translation>
    </message>
    <message>
        <source>Endgames to train</source>
        <translation>可练习的残局</translation>
    </message>
    <message>
        <source>Solve its table to grade it</source>
        <translation>求解残局表后即可评分</translation>
    </message>
    <message>
        <source>%1 of %2 moves graded</source>
        <translation>%2 步中已评 %1 步</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RivalView</name>
    <message>
        <source>%1, at the end: %2</source>
        <extracomment>%1 is a rival, such as &quot;Level 2&quot; or &quot;Your best&quot;; %2 is its score.</extracomment>
        <translation>%1，最终：%2</translation>
    </message>
    <message>
        <source>%1, at this point: %2</source>
        <translation>%1，此刻：%2</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>You lead by %1</source>
        <translation>你领先 %1 分</translation>
    </message>
    <message>
        <source>You trail by %1</source>
        <translation>你落后 %1 分</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>你领先了。</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>对手领先了。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RulesPage</name>
    <message>
        <source>Custom game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>获胜方块</translation>
    </message>
    <message>
        <source>New tiles a move</source>
        <translation>每步新方块数</translation>
    </message>
    <message>
        <source>Percent of new tiles that are 4</source>
        <translation>新方块为 4 的百分比</translation>
    </message>
    <message>
        <source>A merge scores</source>
        <translation>每次合成得分</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>方块数值</translation>
    </message>
    <message>
        <source>5 points</source>
        <translation>5 分</translation>
    </message>
    <message>
        <source>Each set of rules has its own game in progress and its own best.</source>
        <translation>每套规则都有各自进行中的对局和最高分。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Strict: no undo, hints or autoplay</source>
        <translation>严格：禁用撤销、提示和自动游戏</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ShortcutsPage</name>
    <message>
        <source>Press a key…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>点击按键即可更改。</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>固定按键</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Keypad 4, 6, 8, 2</source>
        <translation>小键盘 4、6、8、2</translation>
    </message>
    <message>
        <source>Read a row aloud</source>
        <translation>朗读一行</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>回放时</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 已从“%2”移除。</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>对比演示</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::SplitsView</name>
    <message>
        <source>Clock paused</source>
        <translation>计时已暂停</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>有暂停</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Export every game as CSV…</source>
        <translation>将所有对局导出为 CSV…</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>计入有辅助的对局</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Assisted best</source>
        <translation>辅助最高分</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>得分走势</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>各方块的达成率</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>准确率走势</translation>
    </message>
    <message>
        <source>Fewest moves to each tile, unaided</source>
        <translation>达成各方块的最少步数（无辅助）</translation>
    </message>
    <message>
        <source>Fastest time to each tile, unaided</source>
        <translation>达成各方块的最短用时（无辅助）</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>每日连续：%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game under these rules to see it here.</source>
        <translation>用此规则玩一局后会显示在这里。</translation>
    </message>
    <message>
        <source>Review a game to see its accuracy here.</source>
        <translation>复盘一局后，准确率会显示在这里。</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>完成局数</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>你的水平</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>近期准确率</translation>
    </message>
    <message>
        <source>Finish a longer game under these rules, and the coach will show your level here.</source>
        <translation>按此规则完成一局较长的游戏，教练就会在这里显示你的水平。</translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>根据最近 %Ln 局判断。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Transport</name>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Bookmark this move</source>
        <translation>为这一步添加书签</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
</TS>
