<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3.</source>
        <translation>%1，第 %2 列第 %3 欄。</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 列：%2。</translation>
    </message>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a whole phrase, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>新方塊：%1</translation>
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
        <translation>教練記憶體不足。你可以繼續遊戲。</translation>
    </message>
    <message>
        <source>The coach could not finish: %1. You can play on.</source>
        <translation>教練未能完成：%1。你可以繼續遊戲。</translation>
    </message>
</context>
<context>
    <name>CoachValues</name>
    <message>
        <source>Points that the coach would go on to score</source>
        <translation>教練還能得到的分數</translation>
    </message>
    <message>
        <source>Cost, in % of points to come</source>
        <translation>代價：佔後續得分的比例</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Cost, in % of this endgame&apos;s best chance</source>
        <translation>代價：佔殘局最高成功率的比例</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>gain, in % of the best move</source>
        <translation>收益：佔最佳走法的比例</translation>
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
        <translation>欠準確</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>嚴重失誤</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>唯一走法</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>較差</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>良好</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>「%1」是唯一的走法。</translation>
    </message>
    <message>
        <source>You played %1, and nothing was better.</source>
        <translation>你走了「%1」，沒有更好的走法。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Solving this board exactly: %1</source>
        <translation>正在精確求解此棋盤：%1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1（精確）</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估計）</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2. %3 moves a wall.</source>
        <translation>%1可保持 %2 的成功率。%3會移動牆。</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2, and %3 only %4.</source>
        <translation>%1可保持 %2 的成功率，%3只有 %4。</translation>
    </message>
    <message>
        <source>You played %1, which was fine.</source>
        <translation>你走了「%1」，沒有問題。</translation>
    </message>
    <message>
        <source>What each move would cost</source>
        <translation>每種走法的代價</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未評分</translation>
    </message>
    <message>
        <source>You played %1. The coach would play %2, but cannot tell what the difference costs.</source>
        <translation>你走了「%1」。教練會走「%2」，但無法判斷差別有多大。</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇形</translation>
    </message>
    <message>
        <source>Corner block</source>
        <translation>角塊</translation>
    </message>
    <message>
        <source>Square and column</source>
        <translation>方塊加一列</translation>
    </message>
    <message>
        <source>Sliding snake</source>
        <translation>可滑動蛇形</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>可滑動角塊</translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n 個自由格</numerusform>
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
        <translation>在這個棋盤上，教練只能估算很快輸掉的風險</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>向左移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移動</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移動</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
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
        <translation>自動遊戲</translation>
    </message>
    <message>
        <source>Read the board aloud</source>
        <translation>朗讀棋盤</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>返回上一局</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>每日遊戲</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>擺放局面</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>覆盤本局</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>儲存為檔案…</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>複製遊戲代碼</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>複製棋盤</translation>
    </message>
    <message>
        <source>Paste a code or board</source>
        <translation>貼上代碼或棋盤</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>About Twenty48</source>
        <translation>關於 Twenty48</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Custom rules…</source>
        <translation>自訂規則…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>每日日曆</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>分析棋盤</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>殘局</translation>
    </message>
    <message>
        <source>Copy the result as text</source>
        <translation>將結果複製為文字</translation>
    </message>
    <message>
        <source>Copy the result as a picture</source>
        <translation>將結果複製為圖片</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>儲存圖片…</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>開啟或關閉音效</translation>
    </message>
    <message>
        <source>Copy the game for a friend to race</source>
        <translation>複製對局，讓朋友來挑戰</translation>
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
        <translation>最大方塊 %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有輔助</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>不計入連續天數</translation>
    </message>
    <message>
        <source>You can still catch up on it, outside the streak.</source>
        <translation>仍可補玩，但不計入連續天數。</translation>
    </message>
    <message>
        <source>Play it today to keep your streak.</source>
        <translation>今天玩一局，保持連續天數。</translation>
    </message>
    <message>
        <source>Everyone gets the same tiles. Play it today to begin a streak.</source>
        <translation>所有人的方塊都相同。今天玩一局，開始累計連續天數。</translation>
    </message>
    <message>
        <source>Finish another daily to see how they compare.</source>
        <translation>再完成一局每日遊戲即可比較。</translation>
    </message>
    <message>
        <source>The best of your %1 unaided dailies.</source>
        <translation>這是你 %1 局無輔助的每日遊戲中最好的一局。</translation>
    </message>
    <message>
        <source>Number %1 of your %2 unaided dailies.</source>
        <translation>在你 %2 局無輔助的每日遊戲中排第 %1。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小時 %2 分鐘</translation>
    </message>
    <message>
        <source>Number %1 of your %2 dailies.</source>
        <translation>在你的 %2 局每日遊戲中排第 %1。</translation>
    </message>
    <message>
        <source>Next one in %1</source>
        <extracomment>%1 is a wait, such as &quot;3 h 5 min&quot;.</extracomment>
        <translation>%1後有下一局</translation>
    </message>
</context>
<context>
    <name>EndgameValues</name>
    <message>
        <source>gain, in % of the best chance</source>
        <translation>得失，佔最佳機率的 %</translation>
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
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>This table takes about %1 to solve, and %2 of memory and disk. You can play meanwhile.</source>
        <extracomment>%1 is a time, such as &quot;20 s&quot;; %2 is a size, such as &quot;400 MB&quot;.</extracomment>
        <translation>求解此殘局表約需 %1，並佔用 %2 記憶體和磁碟。期間可以繼續遊戲。</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>正在求解：%1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>還需約 %1</translation>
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
        <translation>此棋盤上沒有這個殘局的牆。</translation>
    </message>
    <message>
        <source>moves a wall</source>
        <translation>會移動牆</translation>
    </message>
    <message>
        <source>No chance is left.</source>
        <translation>已沒有成功的可能。</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n 個失誤會作為謎題再次出現。</numerusform>
        </translation>
    </message>
    <message>
        <source>You built %1</source>
        <translation>你合成了 %1</translation>
    </message>
    <message>
        <source>The endgame is lost</source>
        <translation>殘局失敗</translation>
    </message>
    <message>
        <source>You made no mistake.</source>
        <translation>你沒有失誤。</translation>
    </message>
    <message>
        <source>The board has left the table</source>
        <translation>棋盤已超出殘局表的範圍</translation>
    </message>
    <message>
        <source>Test stopped</source>
        <translation>測試已停止</translation>
    </message>
    <message>
        <source>Tests won: %1 of %2</source>
        <translation>測試成功：%2 次中 %1 次</translation>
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
        <translation>%1 及以上的方塊是牆。在最小的牆旁合成 %1，且不要移動任何牆。</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.</source>
        <translation>%1 及以上的方塊是牆，其中一些可以滑動。在最小的牆旁合成 %1。</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>這是資料夾，不是檔案</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>這是裝置或管線，不是檔案</translation>
    </message>
    <message>
        <source>its path is not UTF-8</source>
        <translation>路徑不是 UTF-8 編碼</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>檔案不存在</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在資料夾不存在</translation>
    </message>
</context>
<context>
    <name>FlawWords</name>
    <message>
        <source>Any new tile would end the game</source>
        <translation>任何新方塊都會結束遊戲</translation>
    </message>
    <message>
        <source>One new tile could end the game</source>
        <translation>一個新方塊就可能結束遊戲</translation>
    </message>
    <message>
        <source>The game could end in a few moves</source>
        <translation>遊戲可能在幾步內結束</translation>
    </message>
    <message>
        <source>%1 left its corner</source>
        <translation>%1 離開了角落</translation>
    </message>
    <message>
        <source>The anchor row left its wall</source>
        <translation>基準行離開了牆邊</translation>
    </message>
    <message>
        <source>A new tile could force %1 from its corner</source>
        <translation>新方塊可能迫使 %1 離開角落</translation>
    </message>
    <message>
        <source>A new tile could force the anchor row off its wall</source>
        <translation>新方塊可能迫使基準行離開牆邊</translation>
    </message>
    <message>
        <source>%1 stayed out of the corners</source>
        <translation>%1 沒有進入角落</translation>
    </message>
    <message>
        <source>The anchor row was left free to slide</source>
        <translation>基準行仍然會滑動</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge</source>
        <translation>兩個 %1 沒有合併</translation>
    </message>
    <message>
        <source>Two %1 tiles were not lined up</source>
        <translation>兩個 %1 沒有對齊</translation>
    </message>
    <message>
        <source>The %1 was trapped among larger tiles</source>
        <translation>%1 被更大的方塊困住了</translation>
    </message>
    <message>
        <source>The %1 was wedged between %2 and %3</source>
        <translation>%1 夾在了 %2 和 %3 之間</translation>
    </message>
    <message>
        <source>Two %1 tiles stayed apart</source>
        <translation>兩個 %1 仍然相隔較遠</translation>
    </message>
    <message>
        <source>%1 was left in the middle</source>
        <translation>%1 留在了中間</translation>
    </message>
    <message>
        <source>The board was left more crowded</source>
        <translation>棋盤變得更擁擠</translation>
    </message>
    <message>
        <source>The tiles around %1 fell out of order</source>
        <translation>%1 周圍的順序亂了</translation>
    </message>
    <message>
        <source>The next moves became harder</source>
        <translation>之後幾步變得更難</translation>
    </message>
    <message>
        <source>%1 lowers the risk of losing</source>
        <translation>「%1」能降低輸掉的風險</translation>
    </message>
    <message>
        <source>%1 keeps %2 in its corner</source>
        <translation>「%1」讓 %2 留在角落</translation>
    </message>
    <message>
        <source>%1 keeps the anchor row on its wall</source>
        <translation>「%1」讓基準行留在牆邊</translation>
    </message>
    <message>
        <source>%1 puts %2 in a corner</source>
        <translation>「%1」把 %2 移到角落</translation>
    </message>
    <message>
        <source>%1 leaves the anchor row full</source>
        <translation>「%1」讓基準行保持填滿</translation>
    </message>
    <message>
        <source>%1 merges the two %2 tiles</source>
        <translation>「%1」能合併兩個 %2</translation>
    </message>
    <message>
        <source>%1 lines up two %2 tiles</source>
        <translation>「%1」能對齊兩個 %2</translation>
    </message>
    <message>
        <source>%1 keeps the %2 from being trapped</source>
        <translation>「%1」不會困住 %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 beside %3</source>
        <translation>「%1」讓 %2 挨著 %3</translation>
    </message>
    <message>
        <source>%1 leaves two %2 tiles closer together</source>
        <translation>「%1」讓兩個 %2 靠得更近</translation>
    </message>
    <message>
        <source>%1 leaves %2 against a wall</source>
        <translation>「%1」讓 %2 靠著牆邊</translation>
    </message>
    <message>
        <source>%1 makes room for the next moves</source>
        <translation>「%1」為之後幾步騰出空間</translation>
    </message>
    <message>
        <source>%1 frees more cells</source>
        <translation>「%1」能空出更多格子</translation>
    </message>
    <message>
        <source>%1 keeps the tiles in order</source>
        <translation>「%1」讓方塊保持有序</translation>
    </message>
    <message>
        <source>%1 leads to easier boards</source>
        <translation>「%1」之後的局面更容易</translation>
    </message>
    <message>
        <source>%1, which is worth leaving the corner for.</source>
        <extracomment>%1 is a whole clause, such as &quot;Up merges the two 64 tiles&quot;.</extracomment>
        <translation>%1，值得為此離開角落。</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>你走了「%1」。</translation>
    </message>
    <message>
        <source>%1, but here that costs little.</source>
        <extracomment>%1 is a whole clause, such as &quot;256 left its corner&quot;.</extracomment>
        <translation>%1，不過在這裡代價很小。</translation>
    </message>
    <message>
        <source>No %1 ended up beside %2</source>
        <translation>%2 旁邊沒有留下 %1</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the board is %1x%2, but each side must be 2 to 8</source>
        <translation>棋盤為 %1x%2，但每邊必須是 2 到 8</translation>
    </message>
    <message>
        <source>there is nothing to read: the text is empty</source>
        <translation>沒有可讀取的內容：文字是空的</translation>
    </message>
    <message>
        <source>this is not a game record, a game code, a board or another program&apos;s saved game</source>
        <translation>這不是對局紀錄、遊戲代碼、棋盤或其他程式的存檔</translation>
    </message>
    <message>
        <source>this is not a board: write rows of tiles, such as &quot;2 2 0/0 4 0/0 0 0&quot;</source>
        <translation>這不是棋盤：請逐列寫出方塊，例如「2 2 0/0 4 0/0 0 0」</translation>
    </message>
    <message>
        <source>the game code is mistyped or cut short</source>
        <translation>遊戲代碼有誤或不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not agree with the rest of the record</source>
        <translation>「%1」與紀錄的其餘部分不符</translation>
    </message>
    <message>
        <source>this record is in format %1, which needs a newer Twenty48</source>
        <translation>此紀錄的格式為 %1，需要較新的 Twenty48</translation>
    </message>
    <message>
        <source>the record was changed after it was saved: its check is wrong</source>
        <translation>紀錄在儲存後被更動：檢查碼不符</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; where &quot;%2&quot; belongs</source>
        <translation>應為「%2」，卻是「%1」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>「%1」不是 %2 到 %3 之間的整數</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile: a cell holds 0 or a power of two from 2 to 2^62</source>
        <translation>「%1」不是方塊：格子只能是 0 或 2 到 2^62 之間的 2 的次方</translation>
    </message>
    <message>
        <source>the number of cells in row %1 is %2, but should be %3</source>
        <translation>第 %1 列有 %2 個格子，應為 %3 個</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>括號巢狀超過 %1 層</translation>
    </message>
    <message>
        <source>this is too large: the limit for its format is %1 MiB</source>
        <translation>內容過大：此格式的上限為 %1 MiB</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is missing or of the wrong kind</source>
        <translation>項目「%1」遺失或類型不對</translation>
    </message>
    <message>
        <source>the text stops early: its end is missing</source>
        <translation>文字提前結束：缺少結尾</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a 2048verse replay</source>
        <translation>「%1」不應出現在 2048verse 重播中</translation>
    </message>
    <message>
        <source>a new tile must be a 2 or a 4</source>
        <translation>新方塊必須是 2 或 4</translation>
    </message>
    <message>
        <source>a starting tile is on a cell that is not free</source>
        <translation>起始方塊位於已被占用的格子</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>這不是有效的 JSON</translation>
    </message>
    <message>
        <source>the board is not the size that the rules give</source>
        <translation>棋盤大小與規則不符</translation>
    </message>
    <message>
        <source>the board is empty: it needs at least one tile</source>
        <translation>棋盤是空的：至少需要一個方塊</translation>
    </message>
    <message>
        <source>some of the game&apos;s moves are missing</source>
        <translation>對局缺少部分走法</translation>
    </message>
    <message>
        <source>move %1 is blocked: it moves no tile</source>
        <translation>第 %1 步受阻：沒有方塊移動</translation>
    </message>
    <message>
        <source>move %1 has the wrong number of new tiles: the rules give %2</source>
        <translation>第 %1 步的新方塊數量不對：規則為 %2 個</translation>
    </message>
    <message>
        <source>move %1 puts its new tile on a cell that is not free</source>
        <translation>第 %1 步把新方塊放在已被占用的格子</translation>
    </message>
    <message>
        <source>move %1 adds a %2, which these rules never deal</source>
        <translation>第 %1 步出現了 %2，但此規則不會產生它</translation>
    </message>
    <message>
        <source>the share of fours is %1, but must be 0 to 100</source>
        <translation>4 的比例為 %1，但必須是 0 到 100</translation>
    </message>
    <message>
        <source>new tiles a move is %1, but must be 1 to 4</source>
        <translation>每步新方塊數為 %1，但必須是 1 到 4</translation>
    </message>
    <message>
        <source>the goal must be a power of two from 4 to 2^62</source>
        <translation>目標必須是 4 到 2^62 之間的 2 的次方</translation>
    </message>
    <message>
        <source>this output moves the terminal&apos;s cursor: copy the board from the screen instead</source>
        <translation>此輸出會移動終端機游標：請改從螢幕上複製棋盤</translation>
    </message>
    <message>
        <source>this is a %1 replay, a format that Twenty48 does not read</source>
        <translation>這是 %1 的重播，Twenty48 不讀取這種格式</translation>
    </message>
    <message>
        <source>this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB</source>
        <translation>這不是 Twenty48 能讀取的格式：它不是對局記錄或重播，而其他格式都不超過 %1 MiB</translation>
    </message>
    <message>
        <source>a position link has 8, 9, 12, 16 or 25 digits, but this one has %1</source>
        <translation>局面連結應有 8、9、12、16 或 25 位，但這個有 %1 位</translation>
    </message>
    <message>
        <source>it is not clear whether this line is a row of the board</source>
        <translation>無法確定這一行是否屬於棋盤</translation>
    </message>
    <message>
        <source>the walls leave %1 free cells, and a table can have at most %2</source>
        <translation>牆之外有 %1 個自由格，而殘局表最多支援 %2 個</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB</source>
        <translation>%1 個自由格、目標 %2 的殘局表約需 %3 GB 記憶體，而上限是 %4 GB</translation>
    </message>
    <message>
        <source>endgames are solved on boards of up to 4 rows and 4 columns</source>
        <translation>殘局只能在最多 4 列 4 欄的棋盤上求解</translation>
    </message>
    <message>
        <source>endgames are solved for one new tile a move</source>
        <translation>殘局只能按每步一個新方塊求解</translation>
    </message>
    <message>
        <source>an endgame&apos;s goal must be from %1 to %2</source>
        <translation>殘局的目標必須在 %1 到 %2 之間</translation>
    </message>
    <message>
        <source>the board has no wall: no tile is %1 or more</source>
        <translation>棋盤上沒有牆：沒有 %1 或更大的方塊</translation>
    </message>
    <message>
        <source>there is no score in these settings: 2048-Qt stores one once you have scored</source>
        <translation>這些設定中沒有分數：2048-Qt 在你得分之後才會儲存分數</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is a text file, save it as UTF-8</source>
        <translation>這不是 UTF-8 文字；如果是文字檔，請另存為 UTF-8</translation>
    </message>
    <message>
        <source>the code of a %1 board has %2 digits, but this one has %3</source>
        <translation>%1 棋盤的代碼有 %2 位，但這個有 %3 位</translation>
    </message>
    <message>
        <source>a second board begins here: give one board at a time</source>
        <translation>這裡開始了第二個棋盤：請一次只提供一個</translation>
    </message>
    <message>
        <source>it is not clear where this board&apos;s cells are: write 0 in each empty one, and nothing beside the rows</source>
        <translation>無法確定棋盤各格的位置：請在每個空格寫 0，行的旁邊不要寫其他內容</translation>
    </message>
    <message>
        <source>the rows break off here: give one board, with no gap in it</source>
        <translation>行在這裡中斷了：請提供一個沒有間斷的棋盤</translation>
    </message>
    <message>
        <source>a number stands alone beside the board: if it is the score, write &quot;Score&quot; before it</source>
        <translation>棋盤旁有一個單獨的數字：如果是分數，請在前面寫上「Score」</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 has more boards than the solver can number</source>
        <translation>%1 個空格合成 %2 的殘局表局面太多，求解器無法編號</translation>
    </message>
    <message>
        <source>move %1 comes after the time limit</source>
        <translation>第 %1 步超出了時限</translation>
    </message>
    <message>
        <source>the time limit must be 1 to 86400 seconds</source>
        <translation>時限必須是 1 到 86400 秒</translation>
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
        <translation>下一課</translation>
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
        <translation>滑動與合併</translation>
    </message>
    <message>
        <source>Equal tiles merge, and each merge frees a cell.</source>
        <translation>相同的方塊會合併，每次合併空出一格。</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe. Every tile slides as far as it can.</source>
        <translation>按方向鍵或滑動。每個方塊都會滑到底。</translation>
    </message>
    <message>
        <source>After each move a new tile appears: a 2, or now and then a 4.</source>
        <translation>每走一步都會出現新方塊：通常是 2，偶爾是 4。</translation>
    </message>
    <message>
        <source>Two equal tiles merge when they meet. Push these together, in any direction.</source>
        <translation>兩個相同的方塊相遇就會合併。朝任意方向把它們推到一起。</translation>
    </message>
    <message>
        <source>2 and 2 make 4. Then 4 and 4 make 8, and so on up to 2048.</source>
        <translation>2 和 2 合成 4，4 和 4 合成 8，一直到 2048。</translation>
    </message>
    <message>
        <source>Tiles merge only in the direction that you push. Merge the two 16s.</source>
        <translation>方塊只會沿你推的方向合併。合併兩個 16。</translation>
    </message>
    <message>
        <source>One above the other, they merge with Up or Down.</source>
        <translation>上下相疊時，向上或向下都能合併。</translation>
    </message>
    <message>
        <source>Empty cells between two tiles do not matter. Merge both marked pairs in one move.</source>
        <translation>中間隔著空格也沒關係。一步合併標出的兩對。</translation>
    </message>
    <message>
        <source>One move merges every pair that lies in its direction.</source>
        <translation>一步會合併該方向上的每一對。</translation>
    </message>
    <message>
        <source>The game ends when nothing can move. This board is full, but one pair is left. Find it.</source>
        <translation>無法移動時遊戲結束。棋盤已滿，但還剩一對。找到它。</translation>
    </message>
    <message>
        <source>Every merge frees a cell, and free cells keep you in the game.</source>
        <translation>每次合併都空出一格，有空格就能繼續玩。</translation>
    </message>
    <message>
        <source>Keep a corner</source>
        <translation>守住角落</translation>
    </message>
    <message>
        <source>Your largest tile stays in one corner, all game.</source>
        <translation>最大的方塊整局都留在同一個角落。</translation>
    </message>
    <message>
        <source>A large tile is least in the way in a corner. Slide 256 into the bottom left one.</source>
        <translation>大方塊放在角落最不礙事。把 256 滑到左下角。</translation>
    </message>
    <message>
        <source>Any corner works, if you stick to it. These lessons use the bottom left.</source>
        <translation>哪個角都行，只要不換。課程使用左下角。</translation>
    </message>
    <message>
        <source>Two directions can never pull 256 out of this corner. Play either one.</source>
        <translation>有兩個方向永遠不會把 256 帶出角落。任選一個。</translation>
    </message>
    <message>
        <source>Left and Down push toward the corner. They are your everyday moves.</source>
        <translation>向左和向下都朝角落推，是你的常用走法。</translation>
    </message>
    <message>
        <source>Left is blocked here. Find the move that leaves 256 where it is.</source>
        <translation>這裡不能向左。找出讓 256 留在原地的一步。</translation>
    </message>
    <message>
        <source>When one everyday move is blocked, try the other first.</source>
        <translation>一種常用走法走不了時，先試另一種。</translation>
    </message>
    <message>
        <source>Merge the two 512s so that the result lands in the corner.</source>
        <translation>合併兩個 512，讓結果落在角落。</translation>
    </message>
    <message>
        <source>Merge toward the corner, and your largest tile never has to travel.</source>
        <translation>朝角落合併，最大的方塊就不必移動。</translation>
    </message>
    <message>
        <source>1024 has slipped out. Bring it back before a new tile takes its place.</source>
        <translation>1024 滑出來了。趁新方塊還沒佔位，把它移回去。</translation>
    </message>
    <message>
        <source>Now make a move that keeps it there.</source>
        <translation>現在走一步，讓它留在那裡。</translation>
    </message>
    <message>
        <source>If your largest tile slips out, put it back at once.</source>
        <translation>最大的方塊一旦滑出，立刻移回去。</translation>
    </message>
    <message>
        <source>Fill the anchor row</source>
        <translation>填滿基準行</translation>
    </message>
    <message>
        <source>A full bottom row with no pair cannot slide, so Right is safe.</source>
        <translation>底行填滿且沒有成對就不會滑動，向右也安全。</translation>
    </message>
    <message>
        <source>The bottom row is your anchor row. With a gap in it, Right would pull 128 out of its corner. Close the gap.</source>
        <translation>底行是你的基準行。有空位時，向右會把 128 帶出角落。把空位補上。</translation>
    </message>
    <message>
        <source>Four tiles, and no equal neighbours: the row is locked.</source>
        <translation>四個方塊，相鄰的都不同：這一行鎖住了。</translation>
    </message>
    <message>
        <source>Left and Down are blocked, but the anchor row is locked. Which move leaves it alone?</source>
        <translation>向左和向下都走不了，但基準行已鎖住。哪一步不會動到它？</translation>
    </message>
    <message>
        <source>A locked row gives you a third safe move: Right.</source>
        <translation>鎖住的行給你第三種安全走法：向右。</translation>
    </message>
    <message>
        <source>The two 8s can wait. Lock the row first.</source>
        <translation>兩個 8 可以等一等。先鎖住這一行。</translation>
    </message>
    <message>
        <source>The 8s are still there, and now you can merge them from either side.</source>
        <translation>兩個 8 還在，現在向左向右都能合併。</translation>
    </message>
    <message>
        <source>This row is full but not locked, because equal neighbours merge. Merge them toward the corner.</source>
        <translation>這一行滿了卻沒鎖住，因為相鄰的相同方塊會合併。朝角落合併它們。</translation>
    </message>
    <message>
        <source>That opened a gap. Fill it.</source>
        <translation>出現了一個空位。把它補上。</translation>
    </message>
    <message>
        <source>After each merge in the anchor row, fill it again.</source>
        <translation>基準行每次合併後，都要重新填滿。</translation>
    </message>
    <message>
        <source>No marks this time. Look at the anchor row, then move.</source>
        <translation>這次沒有標記。先看基準行，再走。</translation>
    </message>
    <message>
        <source>Before every Right, check that the anchor row is locked.</source>
        <translation>每次向右之前，先確認基準行已鎖住。</translation>
    </message>
    <message>
        <source>The forbidden direction</source>
        <translation>禁忌方向</translation>
    </message>
    <message>
        <source>Avoid Up, and never let it become your only move.</source>
        <translation>避免向上，也別讓它成為唯一的走法。</translation>
    </message>
    <message>
        <source>Up lifts your large tiles off the wall, and new tiles get in under them. Play anything else.</source>
        <translation>向上會讓大方塊離開底邊，新方塊會鑽到下面。走別的任意方向。</translation>
    </message>
    <message>
        <source>Three directions are enough for almost the whole game.</source>
        <translation>三個方向幾乎夠用一整局。</translation>
    </message>
    <message>
        <source>Up would merge the 16s, but it is not the only move that does.</source>
        <translation>向上能合併兩個 16，但不是只有這一步可以。</translation>
    </message>
    <message>
        <source>Whatever Up can merge, Down can merge too.</source>
        <translation>向上能合併的，向下也能合併。</translation>
    </message>
    <message>
        <source>Three full rows with no pair leave only Up. You are one tile from three full rows: make room.</source>
        <translation>三行填滿又沒有成對，就只能向上。再來一個方塊就滿三行了：騰出空間。</translation>
    </message>
    <message>
        <source>Merge before the third row fills, and you keep your choice of moves.</source>
        <translation>在第三行填滿前合併，就還有得選。</translation>
    </message>
    <message>
        <source>No merge this time. Slide the topmost tiles so that a pair is left, whatever tile comes.</source>
        <translation>這次無法合併。滑動最上面的方塊，讓任何新方塊出現後都留有一對。</translation>
    </message>
    <message>
        <source>One 4 is now on top of another, so Down will be free.</source>
        <translation>現在一個 4 疊在另一個上，所以可以向下。</translation>
    </message>
    <message>
        <source>One side move could leave you with only Up. Picture a new 2 or 4 in the gap, and play the other.</source>
        <translation>左右之中有一步可能讓你只能向上。設想空位出現 2 或 4，然後走另一步。</translation>
    </message>
    <message>
        <source>A 2 in the gap would merge with the 2 beside it, and a 4 with the 4 below.</source>
        <translation>空位出現 2 可與旁邊的 2 合併，出現 4 可與下面的 4 合併。</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>抓住合併</translation>
    </message>
    <message>
        <source>Look for pairs before each move, the largest first.</source>
        <translation>每步之前先找成對的，從最大的找起。</translation>
    </message>
    <message>
        <source>Two equal tiles take up two cells where one would do. Merge the 128s.</source>
        <translation>兩個相同的方塊佔兩格，其實一格就夠。合併兩個 128。</translation>
    </message>
    <message>
        <source>You gained a cell, and the two 256s are ready to merge next.</source>
        <translation>你多了一格，兩個 256 接著就能合併。</translation>
    </message>
    <message>
        <source>Left and Right both merge the 32s. Only one of them is safe.</source>
        <translation>向左和向右都能合併兩個 32，但只有一個安全。</translation>
    </message>
    <message>
        <source>Take the merge in the direction that keeps your corner.</source>
        <translation>朝能守住角落的方向合併。</translation>
    </message>
    <message>
        <source>You can merge the 2s or the 16s. Take the larger pair.</source>
        <translation>你可以合併兩個 2 或兩個 16。選較大的一對。</translation>
    </message>
    <message>
        <source>Small pairs come along all the time. Large ones are hard to bring together again.</source>
        <translation>小的對子常有，大的散開後就很難再湊齊。</translation>
    </message>
    <message>
        <source>Count the pairs in each direction, and free as many cells as you safely can.</source>
        <translation>數一數各方向的對子，在安全的前提下盡量多空出格子。</translation>
    </message>
    <message>
        <source>Three merges in one move, and the board has room again.</source>
        <translation>一步合併三對，棋盤又寬敞了。</translation>
    </message>
    <message>
        <source>Down would merge two small pairs. Is there something better?</source>
        <translation>向下能合併兩對小的。有更好的嗎？</translation>
    </message>
    <message>
        <source>Merge the largest pair first. The small ones can usually wait.</source>
        <translation>先合併最大的一對，小的通常可以等。</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>搭建鏈條</translation>
    </message>
    <message>
        <source>Keep tiles in falling order, so that one merge leads to the next.</source>
        <translation>讓方塊由大到小排列，合併就能接連發生。</translation>
    </message>
    <message>
        <source>This is a chain: each tile is half the one before. It grows from its small end. Bring the other 32 above that end.</source>
        <translation>這就是鏈條：每個方塊是前一個的一半。它從小的一端增長。把另一個 32 移到那一端上方。</translation>
    </message>
    <message>
        <source>Now merge the two 32s.</source>
        <translation>現在合併兩個 32。</translation>
    </message>
    <message>
        <source>The new 64 lands beside its equal. In a chain, each merge sets up the next.</source>
        <translation>新的 64 正好挨著另一個。在鏈條裡，每次合併都為下一次鋪路。</translation>
    </message>
    <message>
        <source>Set off the chain, and make 256 in three moves.</source>
        <translation>引發鏈條，三步合出 256。</translation>
    </message>
    <message>
        <source>Four tiles became one, and 512 never moved.</source>
        <translation>四個方塊變成一個，512 一動沒動。</translation>
    </message>
    <message>
        <source>At the wall the chain turns, and runs back along the row above. Merge the 16s toward its end.</source>
        <translation>鏈條到邊上就轉彎，沿上一行折回。朝鏈條末端合併兩個 16。</translation>
    </message>
    <message>
        <source>32 sits on 32, and the smaller tiles line up behind it.</source>
        <translation>32 疊在 32 上，較小的方塊排在後面。</translation>
    </message>
    <message>
        <source>The next link after 64 is 32. Build it just above the 64, in two moves.</source>
        <translation>64 之後的一環是 32。用兩步在 64 正上方合出它。</translation>
    </message>
    <message>
        <source>While the anchor row is locked, build the row above it toward the right.</source>
        <translation>基準行鎖住時，把上一行朝右邊搭。</translation>
    </message>
    <message>
        <source>Feed the chain</source>
        <translation>補充鏈條</translation>
    </message>
    <message>
        <source>With nothing to merge, line up a pair for the next move.</source>
        <translation>無可合併時，為下一步對齊一對。</translation>
    </message>
    <message>
        <source>Nothing merges yet, so prepare a merge. Put one 16 above the other.</source>
        <translation>現在還不能合併，那就先做準備。把一個 16 移到另一個上方。</translation>
    </message>
    <message>
        <source>The 16s are lined up, and so are the 4s. Down would merge both pairs.</source>
        <translation>兩個 16 對齊了，兩個 4 也是。向下能同時合併這兩對。</translation>
    </message>
    <message>
        <source>Line up the two 64s.</source>
        <translation>對齊兩個 64。</translation>
    </message>
    <message>
        <source>Now merge them.</source>
        <translation>現在合併它們。</translation>
    </message>
    <message>
        <source>Line up, then merge: most of the game is these two steps.</source>
        <translation>先對齊，再合併：遊戲大半就是這兩步。</translation>
    </message>
    <message>
        <source>Think where a merged tile will land. Merge the 32s so that the result sits on the 64.</source>
        <translation>想想合併後的方塊會落在哪。合併兩個 32，讓結果落在 64 上方。</translation>
    </message>
    <message>
        <source>A good merge prepares the next one.</source>
        <translation>好的合併會為下一次做好準備。</translation>
    </message>
    <message>
        <source>A merge shortens its row, and the tiles behind it follow. Use that to line up the 64s.</source>
        <translation>合併會讓一行變短，後面的方塊隨之跟上。利用這一點對齊兩個 64。</translation>
    </message>
    <message>
        <source>Merging the 16s pulled 64 along by one cell.</source>
        <translation>合併兩個 16，把 64 帶過來了一格。</translation>
    </message>
    <message>
        <source>Feed the end of the chain: turn this 32 into 64 in two moves.</source>
        <translation>補充鏈條末端：用兩步把這個 32 變成 64。</translation>
    </message>
    <message>
        <source>Build each tile next to the one that it will join.</source>
        <translation>在要合併的方塊旁邊合出它的搭檔。</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>別困住小方塊</translation>
    </message>
    <message>
        <source>Small tiles belong on top of large ones, never under them.</source>
        <translation>小方塊應在大方塊上面，而不是下面。</translation>
    </message>
    <message>
        <source>A small tile under a large one is hard to reach. Slide sideways without putting 16 on a smaller tile.</source>
        <translation>壓在大方塊下的小方塊很難碰到。橫向滑動，別讓 16 壓住更小的方塊。</translation>
    </message>
    <message>
        <source>Every column still grows toward the bottom.</source>
        <translation>每一欄仍是越往下越大。</translation>
    </message>
    <message>
        <source>Merge the two 2s, and watch where 16 ends up.</source>
        <translation>合併兩個 2，並留意 16 會落在哪。</translation>
    </message>
    <message>
        <source>16 stays on 64, and the new 4 can merge with the one below it.</source>
        <translation>16 仍在 64 上，新的 4 還能和下面的合併。</translation>
    </message>
    <message>
        <source>A 2 is stuck between two 64s. It cannot get out, so make it grow.</source>
        <translation>一個 2 卡在兩個 64 之間。它出不來，那就讓它變大。</translation>
    </message>
    <message>
        <source>Keep feeding a trapped tile until it matches its neighbours.</source>
        <translation>不斷補充被困的方塊，直到它和鄰居一樣大。</translation>
    </message>
    <message>
        <source>16 covers the trapped 4. Move it off, and bring the other 4 there instead.</source>
        <translation>16 蓋住了被困的 4。把它移開，換另一個 4 過去。</translation>
    </message>
    <message>
        <source>Now feed the trapped tile.</source>
        <translation>現在補充被困的方塊。</translation>
    </message>
    <message>
        <source>Uncover it, line up its equal, and merge.</source>
        <translation>先露出它，對齊相同的方塊，再合併。</translation>
    </message>
    <message>
        <source>No marks this time. Which move buries no small tile?</source>
        <translation>這次沒有標記。哪一步不會壓住小方塊？</translation>
    </message>
    <message>
        <source>Before a side move, look at what each large tile will land on.</source>
        <translation>橫向移動前，看看每個大方塊會落在什麼上面。</translation>
    </message>
    <message>
        <source>Get out of trouble</source>
        <translation>擺脫困境</translation>
    </message>
    <message>
        <source>After a forced Up, come straight down. Grow a tile that takes your corner.</source>
        <translation>被迫向上後立刻向下。角落被佔，就讓那個方塊變大。</translation>
    </message>
    <message>
        <source>Sometimes Up is the only move left. Play it.</source>
        <translation>有時只能向上。走吧。</translation>
    </message>
    <message>
        <source>The corner is still empty. Get 512 back into it.</source>
        <translation>角落還空著。把 512 移回去。</translation>
    </message>
    <message>
        <source>After a forced Up, come straight back down.</source>
        <translation>被迫向上之後，立刻向下回來。</translation>
    </message>
    <message>
        <source>Someone pressed Up by mistake. Repair the damage.</source>
        <translation>有人誤按了向上。把局面補救回來。</translation>
    </message>
    <message>
        <source>One slip rarely loses the game, if you mend it at once.</source>
        <translation>只要馬上補救，一次失手很少會輸掉整局。</translation>
    </message>
    <message>
        <source>A 2 has taken your corner. Leave the large tiles where they are, and keep the cell above the 2 open.</source>
        <translation>一個 2 佔了你的角落。別動大方塊，並讓 2 上方的格子空著。</translation>
    </message>
    <message>
        <source>The row is still locked, and new tiles can reach the 2.</source>
        <translation>這一行仍鎖著，新方塊也能碰到 2。</translation>
    </message>
    <message>
        <source>This tile in the corner has already grown to 16. Keep feeding it.</source>
        <translation>角落的方塊已經長到 16。繼續補充它。</translation>
    </message>
    <message>
        <source>Grow it until it can merge with the tile beside it.</source>
        <translation>讓它一直變大，直到能和旁邊的方塊合併。</translation>
    </message>
    <message>
        <source>The corner tile has caught up with its neighbour. Take the corner back.</source>
        <translation>角落的方塊追上了鄰居。奪回角落。</translation>
    </message>
    <message>
        <source>Your largest tile is home again.</source>
        <translation>最大的方塊回家了。</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>撐過滿盤</translation>
    </message>
    <message>
        <source>With one cell left, check what a new 2 or 4 would do.</source>
        <translation>只剩一格時，先想想新的 2 或 4 會怎樣。</translation>
    </message>
    <message>
        <source>Only one cell is empty, and a careless move can end the game. Make room.</source>
        <translation>只剩一個空格，一步不慎就會結束。騰出空間。</translation>
    </message>
    <message>
        <source>On a crowded board, slow down and look for merges first.</source>
        <translation>棋盤擁擠時，放慢速度，先找合併。</translation>
    </message>
    <message>
        <source>Nothing merges, so the next tile will fill the board. Choose a move that leaves a pair.</source>
        <translation>無法合併，下一個方塊會填滿棋盤。選一步能留下一對的。</translation>
    </message>
    <message>
        <source>Two pairs are lined up, so you will have a move whatever comes.</source>
        <translation>有兩對已對齊，無論出什麼都有路可走。</translation>
    </message>
    <message>
        <source>Every move merges two 4s. Find the one that leaves a pair and keeps your corner.</source>
        <translation>每個方向都能合併兩個 4。找出既留下一對又守住角落的一步。</translation>
    </message>
    <message>
        <source>Look at the board that a merge leaves, not only at the merge.</source>
        <translation>別只看合併，還要看合併後的棋盤。</translation>
    </message>
    <message>
        <source>Only Up and Down are possible. Which one leaves a pair?</source>
        <translation>只能向上或向下。哪一步會留下一對？</translation>
    </message>
    <message>
        <source>Staying in the game comes before every other rule, even the one against Up.</source>
        <translation>活下來比任何規則都重要，包括「別向上」。</translation>
    </message>
    <message>
        <source>Work your way out in two moves. Leave a pair each time.</source>
        <translation>用兩步脫困。每一步都留下一對。</translation>
    </message>
    <message>
        <source>Each merge left a pair for the next move.</source>
        <translation>每次合併都為下一步留下了一對。</translation>
    </message>
    <message>
        <source>Reach 2048</source>
        <translation>合出 2048</translation>
    </message>
    <message>
        <source>Stay patient, and let the chain fold into the corner.</source>
        <translation>保持耐心，讓鏈條一路收進角落。</translation>
    </message>
    <message>
        <source>Near the end, large tiles leave little room. Merge the 32s so that the chain can use the result.</source>
        <translation>臨近終點，大方塊佔去很多空間。合併兩個 32，讓結果能接上鏈條。</translation>
    </message>
    <message>
        <source>64 sits on 64. Together they make the 128 that the chain needs.</source>
        <translation>64 疊在 64 上。合起來正是鏈條需要的 128。</translation>
    </message>
    <message>
        <source>Do not hurry now. One side move could force you Up, so play the other.</source>
        <translation>現在別急。左右之中有一步可能逼你向上，走另一步。</translation>
    </message>
    <message>
        <source>A new 2 or 4 in the gap would find a partner.</source>
        <translation>空位出現 2 或 4，都能找到搭檔。</translation>
    </message>
    <message>
        <source>The board is tightest just before the win. Make room first.</source>
        <translation>獲勝前夕棋盤最擠。先騰出空間。</translation>
    </message>
    <message>
        <source>The large tiles can wait. They are safe in a locked row.</source>
        <translation>大方塊可以等。它們在鎖住的行裡很安全。</translation>
    </message>
    <message>
        <source>One more 128 completes the chain. Bring it to the end, and merge it.</source>
        <translation>再來一個 128，鏈條就完整了。把它移到末端並合併。</translation>
    </message>
    <message>
        <source>From here the chain does the rest.</source>
        <translation>接下來交給鏈條就行了。</translation>
    </message>
    <message>
        <source>Everything is in place. Make 2048 in the corner, in four moves.</source>
        <translation>萬事俱備。用四步在角落合出 2048。</translation>
    </message>
    <message>
        <source>2048! Keep the corner, lock the row and feed the chain, and you can do this in a game of your own.</source>
        <translation>2048！守住角落、鎖住基準行、補充鏈條，你在自己的對局裡也能做到。</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>The numbers were read as exponents: 1 is a 2, and 3 is an 8.</source>
        <translation>數字被讀作指數：1 表示 2，3 表示 8。</translation>
    </message>
    <message>
        <source>The code&apos;s first digit was taken for the top left cell.</source>
        <translation>代碼的第一位被視為左上角的格子。</translation>
    </message>
    <message>
        <source>The cells were laid out as %1, row by row.</source>
        <translation>格子已逐列排成 %1。</translation>
    </message>
    <message>
        <source>The file&apos;s name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.</source>
        <translation>檔名中沒有 grid3、grid4 或 grid5，因此這些分數以 4x4 計。</translation>
    </message>
    <message>
        <source>The score, %1, was taken from line %2.</source>
        <translation>分數 %1 取自第 %2 行。</translation>
    </message>
    <message>
        <source>The space at the end was read as a move.</source>
        <translation>結尾的空格被讀作一步。</translation>
    </message>
    <message>
        <source>Each f was taken for a wall, and given a different value from 32768 up.</source>
        <translation>每個 f 都被視為牆，並分別取 32768 及以上的不同數值。</translation>
    </message>
    <message>
        <source>Only twos were assumed, as is usual in GNOME 2048.</source>
        <translation>依 GNOME 2048 的慣例，假定只出 2。</translation>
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
        <translation>進階</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>穩健</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>You won, and built %1.</source>
        <translation>你贏了，合成了 %1。</translation>
    </message>
    <message>
        <source>You built %1, mostly without a corner.</source>
        <translation>你合成了 %1，但大多沒有守住角落。</translation>
    </message>
    <message>
        <source>You built %1, then had an unlucky tile.</source>
        <translation>你合成了 %1，隨後來了個倒楣的方塊。</translation>
    </message>
    <message>
        <source>You built %1, then ran out of room.</source>
        <translation>你合成了 %1，隨後空間用盡。</translation>
    </message>
    <message>
        <source>You have built %1 so far.</source>
        <translation>目前你已合成 %1。</translation>
    </message>
    <message>
        <source>You built %1, then missed a way into the corner.</source>
        <translation>你合成了 %1，隨後錯過了進入角落的機會。</translation>
    </message>
    <message>
        <source>You built %1, then let go of the corner.</source>
        <translation>你合成了 %1，隨後放棄了角落。</translation>
    </message>
    <message>
        <source>You built %1, then let go of the anchor row.</source>
        <translation>你合成了 %1，隨後放棄了基準行。</translation>
    </message>
    <message>
        <source>You built %1, then passed over a merge.</source>
        <translation>你合成了 %1，隨後錯過了一次合併。</translation>
    </message>
    <message>
        <source>You built %1, then trapped a small tile.</source>
        <translation>你合成了 %1，隨後困住了一個小方塊。</translation>
    </message>
    <message>
        <source>You built %1, then broke the chain.</source>
        <translation>你合成了 %1，隨後打斷了鏈條。</translation>
    </message>
    <message>
        <source>You built %1, then one move turned the game.</source>
        <translation>你合成了 %1，隨後一步棋改變了局勢。</translation>
    </message>
    <message>
        <source>On these boards the coach flags only risks that it can demonstrate.</source>
        <translation>在這些棋盤上，教練只標出能夠證實的風險。</translation>
    </message>
    <message>
        <source>There were too few real decisions to rate your play.</source>
        <translation>真正的抉擇太少，無法評價你的水準。</translation>
    </message>
    <message>
        <source>Your usual is %1.</source>
        <translation>你平時是 %1。</translation>
    </message>
    <message>
        <source>Keep your corner</source>
        <translation>守住角落</translation>
    </message>
    <message>
        <source>Hold the anchor row</source>
        <translation>守住基準行</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>抓住合併</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>別困住小方塊</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>搭建鏈條</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>撐過滿盤</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>合成 %1。</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner.</source>
        <translation>把最大的方塊留在一個角落。</translation>
    </message>
    <message>
        <source>Fill the anchor row before you slide along it.</source>
        <translation>先填滿基準行，再沿它滑動。</translation>
    </message>
    <message>
        <source>Keep your largest tiles against their wall.</source>
        <translation>讓最大的幾個方塊靠著牆邊。</translation>
    </message>
    <message>
        <source>Look for pairs before each move.</source>
        <translation>每步之前先找成對的方塊。</translation>
    </message>
    <message>
        <source>Keep small tiles away from the large ones.</source>
        <translation>讓小方塊遠離大方塊。</translation>
    </message>
    <message>
        <source>Keep each tile beside its equal or its double.</source>
        <translation>讓每個方塊挨著相同或兩倍的方塊。</translation>
    </message>
    <message>
        <source>On a full board, make sure a pair will be left.</source>
        <translation>棋盤滿時，確保還留有一對。</translation>
    </message>
    <message>
        <source>Goal met: %1</source>
        <translation>目標達成：%1</translation>
    </message>
    <message>
        <source>Getting closer: %1</source>
        <translation>更接近了：%1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>尚未達成：%1</translation>
    </message>
    <message>
        <source>%1: accuracy %2 of 100.</source>
        <extracomment>%1 is a level, such as &quot;Steady&quot;.</extracomment>
        <translation>%1：準確率 %2/100。</translation>
    </message>
    <message>
        <source>Reach the corner</source>
        <translation>進入角落</translation>
    </message>
    <message>
        <source>You built %1 in the time.</source>
        <translation>你在時限內合成了 %1。</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>New assisted best</source>
        <translation>輔助新紀錄</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新紀錄</translation>
    </message>
    <message>
        <source>Daily done</source>
        <translation>每日遊戲已完成</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你贏了</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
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
        <translation>你的第一個 %1</translation>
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
            <numerusform>這是第 %Ln 次獲勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>That stays your goal.</source>
        <translation>這仍是你的目標。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一個目標：%1</translation>
    </message>
    <message>
        <source>%1 needs a %2 tile</source>
        <extracomment>%1 is a medal, such as &quot;Gold&quot;; %2 is a tile.</extracomment>
        <translation>合成 %2 得%1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>You beat your best</source>
        <translation>你超越了自己的最佳</translation>
    </message>
    <message>
        <source>Your best stands</source>
        <translation>最佳紀錄未被打破</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>你贏了朋友</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>朋友獲勝</translation>
    </message>
    <message>
        <source>You beat level %1</source>
        <translation>你贏了等級 %1</translation>
    </message>
    <message>
        <source>Level %1 wins</source>
        <translation>等級 %1 獲勝</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The winner&apos;s score, and the loser&apos;s.</extracomment>
        <translation>%1 比 %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有輔助</translation>
    </message>
    <message>
        <source>You beat your earlier game</source>
        <translation>你超越了先前的對局</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>This game cannot be read just now.</source>
        <translation>暫時無法讀取這局遊戲。</translation>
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
        <translation>來玩同一局：%1</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>無輔助</translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>復原 %Ln 次</numerusform>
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
            <numerusform>自動遊戲 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles seen before</source>
        <translation>見過這些方塊</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>有輔助：%1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is a number of moves, such as &quot;12 moves&quot;.</extracomment>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大方塊 %1</translation>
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
            <numerusform>連續 %Ln 天</numerusform>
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
        <translation>經典</translation>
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
            <numerusform>每步 %n 個新方塊</numerusform>
        </translation>
    </message>
    <message>
        <source>flat scoring</source>
        <translation>固定計分</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>每日 %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已匯入</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>嚴格</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有輔助</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 字：%3</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀牌</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>銅牌</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln 分鐘</numerusform>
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
        <translation>衝刺</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>等級 %1</translation>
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
        <translation>無對手</translation>
    </message>
</context>
<context>
    <name>twenty48::app::Analysis</name>
    <message>
        <source>No move is left.</source>
        <translation>已無路可走。</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>沒有失誤</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>覆盤中：%1</translation>
    </message>
    <message>
        <source>With the values shown, this game counts as assisted.</source>
        <translation>顯示數值後，本局將計為有輔助。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisController</name>
    <message>
        <source>The endgame table could not be kept: %1.</source>
        <translation>無法儲存殘局表：%1。</translation>
    </message>
    <message>
        <source>The endgame table is ready.</source>
        <translation>殘局表已就緒。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>This game allows no help, so the coach waits until it is over.</source>
        <translation>這局不允許輔助，教練會等到它結束。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisLines</name>
    <message>
        <source>There is room for %1 lines with %2 moves in all. Delete a line to go on.</source>
        <translation>最多可存 %1 個變化，共 %2 步。請刪除一個變化再繼續。</translation>
    </message>
    <message>
        <source>The line is deleted.</source>
        <translation>已刪除這個變化。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::EndgameTrainer</name>
    <message>
        <source>This endgame cannot be solved: %1.</source>
        <translation>無法求解此殘局：%1。</translation>
    </message>
    <message>
        <source>The solved tables are cleared.</source>
        <translation>已清除求解過的殘局表。</translation>
    </message>
    <message>
        <source>The solved tables could not be cleared: %1.</source>
        <translation>無法清除已求解的殘局表：%1。</translation>
    </message>
    <message>
        <source>This table has no board that is early enough for a test.</source>
        <translation>這個殘局表中沒有足夠靠前、可供測試的局面。</translation>
    </message>
    <message>
        <source>That would shift a wall.</source>
        <translation>這一步會移動牆。</translation>
    </message>
    <message>
        <source>That move is not graded: the board is too near the limits of the table.</source>
        <translation>棋盤太接近殘局表的邊界，這一步不評分。</translation>
    </message>
    <message>
        <source>Another table is being solved. Wait for it, or cancel it.</source>
        <translation>正在求解另一張表。請等待完成，或將其取消。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::FilesController</name>
    <message>
        <source>Code copied. A friend who pastes it gets the same tiles.</source>
        <translation>代碼已複製。朋友貼上後會得到相同的方塊。</translation>
    </message>
    <message>
        <source>Board copied.</source>
        <translation>棋盤已複製。</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>已複製圖片。</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>開啟遊戲</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>剪貼簿中沒有文字。</translation>
    </message>
    <message>
        <source>Cannot read that text: %1</source>
        <translation>無法讀取該文字：%1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>無法開啟 %1：%2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>這是你那一天的遊戲。</translation>
    </message>
    <message>
        <source>Brought over a best of %1 for %2.</source>
        <translation>已匯入「%2」的最高分 %1。</translation>
    </message>
    <message>
        <source>Count %1 toward your best for %2?</source>
        <translation>要把 %1 計入「%2」的最高分嗎？</translation>
    </message>
    <message>
        <source>Bring over</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Your game and scores are here now.</source>
        <translation>你的遊戲和分數已匯入。</translation>
    </message>
    <message>
        <source>Bring your game and scores over from %1?</source>
        <translation>要從 %1 匯入遊戲和分數嗎？</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Twenty48 games</source>
        <translation>Twenty48 對局</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>試算表</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>無法儲存 %1：%2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已儲存 %1。</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>儲存為檔案</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>已複製成績。</translation>
    </message>
    <message>
        <source>That form has no room for a board of this size, or for tiles this large.</source>
        <translation>這種格式無法表示這種尺寸的棋盤或這麼大的方塊。</translation>
    </message>
    <message>
        <source>Race me in Twenty48: copy all of this, and paste it there.</source>
        <translation>來 Twenty48 和我比一局：複製全部內容，貼到遊戲裡。</translation>
    </message>
    <message>
        <source>Game copied. A friend who pastes it can race you.</source>
        <translation>對局已複製。朋友貼上後就能和你比賽。</translation>
    </message>
    <message>
        <source>a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed</source>
        <translation>比賽需要一份 1 到 %1 步、方塊全部來自同一種子的 Twenty48 紀錄</translation>
    </message>
    <message>
        <source>A game to beat: %1</source>
        <extracomment>%1 names the rules, such as &quot;Classic · 4 × 4&quot;.</extracomment>
        <translation>一局待挑戰：%1</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>挑戰</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>With fours</source>
        <translation>帶 4</translation>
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
        <translation>你見過這些方塊，因此本局算作輔助遊戲。</translation>
    </message>
    <message>
        <source>Your result stands. From here on it is practice.</source>
        <translation>成績已確定，從這裡起是練習。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>已刪除 %Ln 局遊戲。</numerusform>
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
        <translation>看看課程</translation>
    </message>
</context>
<context>
    <name>twenty48::app::NewGameController</name>
    <message>
        <source>Resume at %1</source>
        <translation>從 %1 分繼續</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Any size and rules</source>
        <translation>任選大小和規則</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>衝刺</translation>
    </message>
</context>
<context>
    <name>twenty48::app::PlayController</name>
    <message>
        <source>Undone.</source>
        <translation>已復原。</translation>
    </message>
    <message>
        <source>Blocked.</source>
        <translation>無法移動。</translation>
    </message>
    <message>
        <source>With help, this game counts as assisted.</source>
        <translation>使用後，本局將計為有輔助。</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are missing, so its advice is weaker. Reinstalling restores them.</source>
        <translation>教練用於 %1 的權重檔案遺失，建議會變弱。重新安裝即可恢復。</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.</source>
        <translation>教練用於 %1 的權重檔案已損毀，建議會變弱。重新安裝即可恢復。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::RaceController</name>
    <message>
        <source>Your friend&apos;s game cannot be read. Open their file to race it again.</source>
        <translation>無法讀取朋友的對局。開啟其檔案即可再次挑戰。</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>這是你那一天的遊戲。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ResultController</name>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ReviewController</name>
    <message>
        <source>A sprint can be replayed and reviewed once it is over.</source>
        <translation>衝刺結束後才能重播和覆盤。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::SoundController</name>
    <message>
        <source>Sound is on.</source>
        <translation>音效已開啟。</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>音效已關閉。</translation>
    </message>
    <message>
        <source>Sound needs the SDL 2 library, which is not installed.</source>
        <translation>音效需要 SDL 2 程式庫，但尚未安裝。</translation>
    </message>
    <message>
        <source>There is no sound device just now, so the game is silent.</source>
        <translation>目前沒有音訊裝置，因此遊戲沒有聲音。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message>
        <source>The disk is full. Play on: everything is saved once there is room.</source>
        <translation>磁碟已滿。請繼續玩：有空間後會儲存全部內容。</translation>
    </message>
    <message>
        <source>Another program has locked your games. Play on: everything is saved once it lets go.</source>
        <translation>另一個程式鎖定了你的遊戲資料。請繼續玩：解除後會儲存全部內容。</translation>
    </message>
    <message>
        <source>The data folder cannot be read, so your games and your best may not show. Play on: nothing is lost.</source>
        <translation>無法讀取資料夾，你的遊戲和最高分可能不會顯示。請繼續玩：不會遺失任何內容。</translation>
    </message>
    <message>
        <source>The data folder cannot be written. Play on: everything is saved once it can.</source>
        <translation>無法寫入資料夾。請繼續玩：恢復後會儲存全部內容。</translation>
    </message>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>資料已損毀，已另存為 %1。復原了 %Ln 局遊戲。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>資料遺失了。復原了 %Ln 局遊戲。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>資料被另一份副本取代了。兩者已合併，共 %Ln 局遊戲。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>%Ln 局遊戲曾儲存在另一個檔案中，現已復原。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.</source>
        <translation>你的遊戲來自較新的 Twenty48，因此保持不變。在這裡玩的遊戲會另外儲存。</translation>
    </message>
    <message>
        <source>In this data folder each move has to wait for the disk. Nothing is lost.</source>
        <translation>在此資料夾中，每一步都要等待磁碟。不會遺失任何內容。</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>最近的走法尚未儲存。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要結束</translation>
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
        <translation>附教練的滑動方塊遊戲，從不連網。</translation>
    </message>
    <message>
        <source>2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.</source>
        <translation>2048 由 Gabriele Cirulli 創作。Twenty48 使用 Qt %1 製作。</translation>
    </message>
    <message>
        <source>Your games are kept in</source>
        <translation>遊戲儲存位置</translation>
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
        <translation>新方塊</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>new tile</comment>
        <translation>隨機</translation>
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
        <translation>手動</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>編輯盤面</translation>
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
        <translation>練習</translation>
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
        <translation>擺放局面</translation>
    </message>
    <message>
        <source>This position has no move.</source>
        <translation>此局面無法移動。</translation>
    </message>
    <message>
        <source>Pick a value, then click cells.</source>
        <translation>選擇數值，然後點按格子。</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and 2 or 4.</source>
        <translation>點按格子，或用方向鍵再按 2 或 4。</translation>
    </message>
    <message>
        <source>Copy as hex digits</source>
        <translation>複製為十六進位</translation>
    </message>
    <message>
        <source>Copy as a 2048verse link</source>
        <translation>複製為 2048verse 連結</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPanel</name>
    <message>
        <source>Coach plays</source>
        <translation>教練來走</translation>
    </message>
    <message>
        <source>The coach&apos;s level</source>
        <translation>教練的水準</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>level</comment>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>level</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Deep</source>
        <comment>level</comment>
        <translation>深入</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>刪除這個變化</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡繼續</translation>
    </message>
    <message>
        <source>The coach plays its own line from here</source>
        <translation>教練從這裡走出自己的變化</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>從這個局面開始練習對局</translation>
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
        <translation>顯示教練的數值</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardEditor</name>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell. Plus and minus change it, and Delete empties it.</source>
        <translation>方向鍵選擇格子，加號和減號改變數值，Delete 清空。</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盤</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ColoursPage</name>
    <message>
        <source>Tile colours</source>
        <translation>方塊顏色</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重設</translation>
    </message>
    <message>
        <source>Your own colour for</source>
        <translation>自訂顏色的方塊</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>光譜</translation>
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
        <translation>此主題保留自己的方塊。配色用於淺色和深色主題。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::DailyPage</name>
    <message>
        <source>Streak</source>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>已玩天數</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>Beside your other dailies</source>
        <translation>與你的其他每日遊戲相比</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>查看結果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>玩今天的遊戲</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>補玩</translation>
    </message>
    <message>
        <source>This day</source>
        <translation>這一天</translation>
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
        <translation>不使用殘局</translation>
    </message>
    <message>
        <source>Clear the solved tables</source>
        <translation>清除已求解的殘局表</translation>
    </message>
    <message>
        <source>toward %1</source>
        <extracomment>The tile that an endgame leads to.</extracomment>
        <translation>通向 %1</translation>
    </message>
    <message>
        <source>Walls from this board</source>
        <translation>使用此棋盤的牆</translation>
    </message>
    <message>
        <source>two equal walls touch, and would merge</source>
        <translation>兩面相同的牆相鄰，會合併</translation>
    </message>
    <message>
        <source>sliding walls</source>
        <translation>牆可滑動</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message>
        <source>Solve the table</source>
        <translation>求解殘局表</translation>
    </message>
    <message>
        <source>Test me again</source>
        <translation>再測一次</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>停止測試</translation>
    </message>
    <message>
        <source>Test me from here</source>
        <translation>從這裡開始測試</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Another endgame…</source>
        <translation>其他殘局…</translation>
    </message>
    <message>
        <source>Train an endgame…</source>
        <translation>練習殘局…</translation>
    </message>
    <message>
        <source>Test me from a random board</source>
        <translation>從隨機局面開始測試</translation>
    </message>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>練習這裡的 %n 個失誤</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ExercisePage</name>
    <message>
        <source>Blocked.</source>
        <translation>無法移動。</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>按 Enter 鍵繼續。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>走「%1」。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已復原。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is one or more whole phrases, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>已標出：%1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太對</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Explorer</name>
    <message>
        <source>Blocked.</source>
        <translation>無法移動。</translation>
    </message>
    <message>
        <source>Place the new tile.</source>
        <translation>請放置新方塊。</translation>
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
        <translation>精確</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估計</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>粗略</translation>
    </message>
    <message>
        <source>The four moves</source>
        <translation>四種走法</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>無法移動</translation>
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
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一個失誤</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一個失誤</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>How safe your board was</source>
        <translation>你的棋盤有多安全</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GoalCard</name>
    <message>
        <source>Your goal for the next game</source>
        <translation>下一局的目標</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>五道謎題</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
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
        <translation>精確提示：%1</translation>
    </message>
    <message>
        <source>%1 is the only move.</source>
        <translation>「%1」是唯一的走法。</translation>
    </message>
    <message>
        <source>%1 will do: this early, no move is a mistake.</source>
        <translation>走「%1」就行：現在還早，怎麼走都不算錯。</translation>
    </message>
    <message>
        <source>Join equal tiles with the arrow keys or a swipe.</source>
        <translation>用方向鍵或滑動合併相同的方塊。</translation>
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
        <translation>最大方塊 %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已獲勝</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>準確率 %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有規則</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有對局</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已獲勝</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已結束</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>無輔助</translation>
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
        <translation>最大方塊</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>儲存為檔案…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>你玩的每一局都會保存在這裡。</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>沒有符合篩選條件的對局。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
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
        <translation>按方向鍵或滑動，所有方塊都會朝該方向移動。兩個相同的方塊相遇會合成一個，每走一步會出現一個新方塊。</translation>
    </message>
    <message>
        <source>Build 2048 to win, and go on for as long as a move is left.</source>
        <translation>合成 2048 即獲勝，只要還能移動就可以繼續。</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>入門技巧</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner, and the next largest beside it along an edge. Use two directions most of the time, and a third when you must.</source>
        <translation>把最大的方塊放在角落，次大的沿著邊排在旁邊。平時只用兩個方向，不得已時再用第三個。</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>不會遺失</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A new game puts the old one in the history, where you can resume or replay it.</source>
        <translation>每一步都會立即儲存。開始新遊戲時，舊的一局會進入歷史紀錄，可隨時繼續或重播。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Ask for a hint at any time, and review a game to see where it turned. Your best counts the score up to your first undo, hint or autoplay; a score with help is kept apart.</source>
        <translation>隨時可以要求提示，覆盤則能看出對局的轉捩點。最高分只計算第一次復原、提示或自動遊戲之前的得分；有輔助的得分另外記錄。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Short lessons, from the first merge to 2048</source>
        <translation>簡短課程，從第一次合併到 2048</translation>
    </message>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>已學完課程：%1 / %2</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>開始第 %1 課</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>繼續第 %1 課</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>高手專區</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LessonPage</name>
    <message>
        <source>Show me</source>
        <translation>示範</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 課，共 %2 課</translation>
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
        <translation>下一課</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>本課完成</translation>
    </message>
    <message>
        <source>%1 is out of the corner, and a new tile has taken its place.</source>
        <translation>%1 離開了角落，新方塊佔了它的位置。</translation>
    </message>
    <message>
        <source>%1 is still out of its corner, and now a small tile is in the way.</source>
        <translation>%1 仍不在角落，現在還有小方塊擋路。</translation>
    </message>
    <message>
        <source>That lifts %1 off the bottom wall, and a new tile slips in under it.</source>
        <translation>這會讓 %1 離開底邊，新方塊鑽到了它下面。</translation>
    </message>
    <message>
        <source>The anchor row still has a gap, so it can still slide.</source>
        <translation>基準行仍有空位，所以還會滑動。</translation>
    </message>
    <message>
        <source>With this new tile, Up is the only move left.</source>
        <translation>出現這個新方塊後，就只能向上了。</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge, and still take up two cells.</source>
        <translation>兩個 %1 沒有合併，仍佔著兩格。</translation>
    </message>
    <message>
        <source>The two %1 tiles are not lined up, so the next move cannot merge them.</source>
        <translation>兩個 %1 沒有對齊，下一步無法合併。</translation>
    </message>
    <message>
        <source>Now %1 lies on top of the %2, which is hard to reach there.</source>
        <translation>現在 %1 壓在 %2 上面，很難再碰到它。</translation>
    </message>
    <message>
        <source>With this new tile nothing can move, and the game is over.</source>
        <translation>出現這個新方塊後就無法移動，遊戲結束。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LineList</name>
    <message>
        <source>Lines</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>%1 at move %2</source>
        <translation>第 %2 步%1</translation>
    </message>
    <message>
        <source>game</source>
        <translation>實戰</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::NewGamePage</name>
    <message>
        <source>Your best, in sprints only</source>
        <translation>你的最佳（僅衝刺）</translation>
    </message>
    <message>
        <source>Your best, in any game</source>
        <translation>你的最佳（所有對局）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>電腦，等級 %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>對手</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayBar</name>
    <message>
        <source>Autoplay speed</source>
        <translation>自動遊戲速度</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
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
        <translation>你的第一個 %1</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>還剩 %Ln 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayPage</name>
    <message>
        <source>Paused: go on</source>
        <translation>已暫停：繼續</translation>
    </message>
    <message>
        <source>Paused. An arrow key goes on.</source>
        <translation>已暫停。按方向鍵繼續。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Colour-blind</source>
        <translation>色盲友善</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關閉</translation>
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
        <translation>遊戲時</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>顯示計時</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Show direction buttons</source>
        <translation>顯示方向按鈕</translation>
    </message>
    <message>
        <source>A held key keeps moving</source>
        <translation>按住按鍵時連續移動</translation>
    </message>
    <message>
        <source>Reverse trackpad swipes</source>
        <translation>反轉觸控板滑動方向</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>變更按鍵</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>英語以外的語言由模型翻譯。</translation>
    </message>
    <message>
        <source>Warn me after a blunder, or when I give away my corner</source>
        <translation>嚴重失誤或放棄角落時提醒我</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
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
        <translation>選擇顏色</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Hide the rival until the end</source>
        <translation>結束前隱藏對手</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PuzzlePage</name>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡繼續</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在尋找謎題…</translation>
    </message>
    <message>
        <source>The coach could not make a puzzle. Its data may be missing; installing the game again restores it.</source>
        <translation>教練無法產生謎題。其資料可能遺失；重新安裝遊戲即可還原。</translation>
    </message>
    <message>
        <source>You once went wrong here. Find the best move, and play it.</source>
        <translation>你曾在這裡走錯。請找出最佳走法並走出來。</translation>
    </message>
    <message>
        <source>You missed this one before. Find the best move, and play it.</source>
        <translation>這道題你之前答錯過。請找出最佳走法並走出來。</translation>
    </message>
    <message>
        <source>Find the best move, and play it.</source>
        <translation>請找出最佳走法並走出來。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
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
        <translation>再來五道</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2 道答對 %1 道</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>That ends the set: you solved %1 of %2.</source>
        <translation>本組結束：%2 道中你答對了 %1 道。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>That was your last mistake in this endgame.</source>
        <translation>這是你在這個殘局中的最後一個失誤。</translation>
    </message>
    <message>
        <source>You once went wrong in this endgame. Find the move with the best chance to build %1.</source>
        <translation>你曾在這個殘局中走錯。找出合成 %1 成功率最高的一步。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>last position</source>
        <translation>最終局面</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>你走了「%1」</translation>
    </message>
    <message>
        <source>%1 was better</source>
        <translation>「%1」更好</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>對比示範</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Plays your move, and then the better one</source>
        <translation>先示範你的走法，再示範更好的走法</translation>
    </message>
    <message>
        <source>This is the last position.</source>
        <translation>這是最終局面。</translation>
    </message>
    <message>
        <source>The new tile did the harm.</source>
        <translation>問題出在新方塊上。</translation>
    </message>
    <message>
        <source>Graded by an endgame table.</source>
        <translation>由殘局表評定。</translation>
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
        <translation>再來一局</translation>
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
        <translation>繼續</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再賽一局</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>領先分數</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RetryPage</name>
    <message>
        <source>Try it again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>In the game you played %1. Play on from here: the coach grades each move.</source>
        <translation>對局中你走了「%1」。從這裡繼續，教練會評價每一步。</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回覆盤</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>從第 %1 步起</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>已無路可走。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReviewPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>書籤</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡繼續</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>A strict game can be reviewed once it is over.</source>
        <translation>嚴格模式的對局結束後才能覆盤。</translation>
    </message>
    <message>
        <source>The coach can grade each move and show where the game turned.</source>
        <translation>教練可以評價每一步，並指出對局的轉捩點。</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>已覆盤：%1 / %2 步</translation>
    </message>
    <message>
        <source>I played this game: count it in my level, habits and puzzles</source>
        <translation>這是我玩的對局：計入我的水準、習慣和謎題</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>從這個局面開始練習對局</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Moments to look at</source>
        <translation>值得回看的時刻</translation>
    </message>
    <message>
        <source>Luck of the new tiles: %1</source>
        <translation>新方塊的運氣：%1</translation>
    </message>
    <message>
        <source>An unlucky tile</source>
        <translation>倒楣的方塊</translation>
    </message>
    <message>
        <source>Endgames to train</source>
        <translation>可練習的殘局</translation>
    </message>
    <message>
        <source>Solve its table to grade it</source>
        <translation>求解殘局表後即可評分</translation>
    </message>
    <message>
        <source>%1 of %2 moves graded</source>
        <translation>%2 步中已評 %1 步</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RivalView</name>
    <message>
        <source>%1, at the end: %2</source>
        <extracomment>%1 is a rival, such as &quot;Level 2&quot; or &quot;Your best&quot;; %2 is its score.</extracomment>
        <translation>%1，最終：%2</translation>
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
        <translation>你領先 %1 分</translation>
    </message>
    <message>
        <source>You trail by %1</source>
        <translation>你落後 %1 分</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>你領先了。</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>對手領先了。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RulesPage</name>
    <message>
        <source>Custom game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>獲勝方塊</translation>
    </message>
    <message>
        <source>New tiles a move</source>
        <translation>每步新方塊數</translation>
    </message>
    <message>
        <source>Percent of new tiles that are 4</source>
        <translation>新方塊為 4 的百分比</translation>
    </message>
    <message>
        <source>A merge scores</source>
        <translation>每次合成得分</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>方塊數值</translation>
    </message>
    <message>
        <source>5 points</source>
        <translation>5 分</translation>
    </message>
    <message>
        <source>Each set of rules has its own game in progress and its own best.</source>
        <translation>每套規則都有各自進行中的對局和最高分。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>時限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Strict: no undo, hints or autoplay</source>
        <translation>嚴格：停用復原、提示和自動遊戲</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ShortcutsPage</name>
    <message>
        <source>Press a key…</source>
        <translation>請按一個鍵…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>點按按鍵即可變更。</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>固定按鍵</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Keypad 4, 6, 8, 2</source>
        <translation>數字鍵盤 4、6、8、2</translation>
    </message>
    <message>
        <source>Read a row aloud</source>
        <translation>朗讀一列</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>重播時</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳轉</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>書籤</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>還原預設按鍵</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 已從「%2」移除。</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>對比示範</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一個失誤</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::SplitsView</name>
    <message>
        <source>Clock paused</source>
        <translation>計時已暫停</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>有暫停</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有輔助</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Export every game as CSV…</source>
        <translation>將所有對局匯出為 CSV…</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>計入有輔助的對局</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Assisted best</source>
        <translation>輔助最高分</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>得分走勢</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>各方塊的達成率</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>準確率走勢</translation>
    </message>
    <message>
        <source>Fewest moves to each tile, unaided</source>
        <translation>達成各方塊的最少步數（無輔助）</translation>
    </message>
    <message>
        <source>Fastest time to each tile, unaided</source>
        <translation>達成各方塊的最短用時（無輔助）</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>每日連續：%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game under these rules to see it here.</source>
        <translation>用此規則玩一局後會顯示在這裡。</translation>
    </message>
    <message>
        <source>Review a game to see its accuracy here.</source>
        <translation>覆盤一局後，準確率會顯示在這裡。</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>完成局數</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>你的水準</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>近期準確率</translation>
    </message>
    <message>
        <source>Finish a longer game under these rules, and the coach will show your level here.</source>
        <translation>按此規則完成一局較長的遊戲，教練就會在這裡顯示你的水準。</translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>根據最近 %Ln 局判斷。</numerusform>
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
        <translation>開始</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Bookmark this move</source>
        <translation>為這一步加上書籤</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>重播速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
</context>
</TS>
