<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3.</source>
        <translation>%2行%3列に%1。</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>%1行目：%2。</translation>
    </message>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a whole phrase, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>新しいタイル、%1</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>%1に合体。</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>スコア%1。</translation>
    </message>
</context>
<context>
    <name>CoachFailure</name>
    <message>
        <source>The coach ran out of memory. You can play on.</source>
        <translation>コーチのメモリが足りなくなりました。プレイは続けられます。</translation>
    </message>
    <message>
        <source>The coach could not finish: %1. You can play on.</source>
        <translation>コーチは処理を完了できませんでした：%1。プレイは続けられます。</translation>
    </message>
</context>
<context>
    <name>CoachValues</name>
    <message>
        <source>Points that the coach would go on to score</source>
        <translation>コーチならこの先得られる点数</translation>
    </message>
    <message>
        <source>Cost, in % of points to come</source>
        <translation>損失（今後の得点比）</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Cost, in % of this endgame&apos;s best chance</source>
        <translation>損失（最善の成功率比）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>gain, in % of the best move</source>
        <translation>利得（最善手比）</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良い</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>唯一の手</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>悪い</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>良い</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>%1が唯一の手でした。</translation>
    </message>
    <message>
        <source>You played %1, and nothing was better.</source>
        <translation>%1に動かしました。これより良い手はありません。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Solving this board exactly: %1</source>
        <translation>この盤面を完全解析中：%1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1（厳密）</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2. %3 moves a wall.</source>
        <translation>%1なら成功率は %2 です。%3は壁を動かします。</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2, and %3 only %4.</source>
        <translation>%1なら成功率は %2、%3では %4 だけです。</translation>
    </message>
    <message>
        <source>You played %1, which was fine.</source>
        <translation>%1に動かしました。問題ない手です。</translation>
    </message>
    <message>
        <source>What each move would cost</source>
        <translation>各手の損失</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>評価なし</translation>
    </message>
    <message>
        <source>You played %1. The coach would play %2, but cannot tell what the difference costs.</source>
        <translation>%1に動かしました。コーチなら%2に動かしますが、その差の大きさは分かりません。</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>スネーク</translation>
    </message>
    <message>
        <source>Corner block</source>
        <translation>コーナーブロック</translation>
    </message>
    <message>
        <source>Square and column</source>
        <translation>正方形と列</translation>
    </message>
    <message>
        <source>Sliding snake</source>
        <translation>可動スネーク</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>可動ブロック</translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>自由マス %n</numerusform>
        </translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>%1 を作る</translation>
    </message>
    <message>
        <source>Goodness of fit %1</source>
        <translation>一致度 %1</translation>
    </message>
    <message>
        <source>On this board the coach can price only a risk of losing soon</source>
        <translation>この盤面でコーチが数値にできるのは、すぐ負ける危険だけです</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>左へ動かす</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ動かす</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ動かす</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ動かす</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自動プレイ</translation>
    </message>
    <message>
        <source>Read the board aloud</source>
        <translation>盤面を読み上げる</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>前のゲームに戻る</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>今日のゲーム</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>このゲームを振り返る</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>ゲームコードをコピー</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>盤面をコピー</translation>
    </message>
    <message>
        <source>Paste a code or board</source>
        <translation>コードや盤面を貼り付け</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>ショートカットキー</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>About Twenty48</source>
        <translation>Twenty48 について</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Custom rules…</source>
        <translation>カスタムルール…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>デイリーのカレンダー</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>解析ボード</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>エンドゲーム</translation>
    </message>
    <message>
        <source>Copy the result as text</source>
        <translation>結果をテキストでコピー</translation>
    </message>
    <message>
        <source>Copy the result as a picture</source>
        <translation>結果を画像でコピー</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>サウンドのオン・オフ</translation>
    </message>
    <message>
        <source>Copy the game for a friend to race</source>
        <translation>友だちとの対戦用にゲームをコピー</translation>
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
        <translation>今日</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大タイル %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>連続記録の対象外</translation>
    </message>
    <message>
        <source>You can still catch up on it, outside the streak.</source>
        <translation>今からでも遊べます（連続記録には入りません）。</translation>
    </message>
    <message>
        <source>Play it today to keep your streak.</source>
        <translation>今日プレイして連続記録を続けましょう。</translation>
    </message>
    <message>
        <source>Everyone gets the same tiles. Play it today to begin a streak.</source>
        <translation>全員に同じタイルが配られます。今日プレイして連続記録を始めましょう。</translation>
    </message>
    <message>
        <source>Finish another daily to see how they compare.</source>
        <translation>デイリーをもう1回終えると比較できます。</translation>
    </message>
    <message>
        <source>The best of your %1 unaided dailies.</source>
        <translation>アシストなしのデイリー%1回中のベストです。</translation>
    </message>
    <message>
        <source>Number %1 of your %2 unaided dailies.</source>
        <translation>アシストなしのデイリー%2回中%1位です。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1時間%2分</translation>
    </message>
    <message>
        <source>Number %1 of your %2 dailies.</source>
        <translation>デイリー%2回中%1位です。</translation>
    </message>
    <message>
        <source>Next one in %1</source>
        <extracomment>%1 is a wait, such as &quot;3 h 5 min&quot;.</extracomment>
        <translation>次回まで%1</translation>
    </message>
</context>
<context>
    <name>EndgameValues</name>
    <message>
        <source>gain, in % of the best chance</source>
        <translation>損得（最善の確率に対する %）</translation>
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
        <translation>%1 分</translation>
    </message>
    <message>
        <source>This table takes about %1 to solve, and %2 of memory and disk. You can play meanwhile.</source>
        <extracomment>%1 is a time, such as &quot;20 s&quot;; %2 is a size, such as &quot;400 MB&quot;.</extracomment>
        <translation>このテーブルの解析には約 %1 かかり、メモリとディスクを %2 使います。その間もプレイできます。</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>解析中：%1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>残り約 %1</translation>
    </message>
    <message>
        <source>Chance to build %1</source>
        <translation>%1 を作れる確率</translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>%1 ができました。</translation>
    </message>
    <message>
        <source>The walls of this endgame are not on this board.</source>
        <translation>この盤面にはこのエンドゲームの壁がありません。</translation>
    </message>
    <message>
        <source>moves a wall</source>
        <translation>壁が動く</translation>
    </message>
    <message>
        <source>No chance is left.</source>
        <translation>成功の可能性はもうありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n 個のミスがパズルとして出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You built %1</source>
        <translation>%1 を作りました</translation>
    </message>
    <message>
        <source>The endgame is lost</source>
        <translation>エンドゲームは失敗です</translation>
    </message>
    <message>
        <source>You made no mistake.</source>
        <translation>ミスはありませんでした。</translation>
    </message>
    <message>
        <source>The board has left the table</source>
        <translation>盤面がテーブルの範囲を外れました</translation>
    </message>
    <message>
        <source>Test stopped</source>
        <translation>テストを中止しました</translation>
    </message>
    <message>
        <source>Tests won: %1 of %2</source>
        <translation>テスト成功：%2 回中 %1 回</translation>
    </message>
    <message>
        <source>mean fit %1</source>
        <translation>平均一致度 %1</translation>
    </message>
    <message>
        <source>best fit %1</source>
        <translation>最高一致度 %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls. Build %1 beside the smallest, and never move one.</source>
        <translation>%1 以上のタイルは壁です。壁を動かさずに、最小の壁の隣に %1 を作ってください。</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.</source>
        <translation>%1 以上のタイルは壁で、一部は動かせます。最小の壁の隣に %1 を作ってください。</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>ファイルではなくデバイスかパイプです</translation>
    </message>
    <message>
        <source>its path is not UTF-8</source>
        <translation>パスが UTF-8 ではありません</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ファイルがありません</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>保存先のフォルダーがありません</translation>
    </message>
</context>
<context>
    <name>FlawWords</name>
    <message>
        <source>Any new tile would end the game</source>
        <translation>どのタイルが出てもゲームが終わる形でした</translation>
    </message>
    <message>
        <source>One new tile could end the game</source>
        <translation>次のタイル次第でゲームが終わる形でした</translation>
    </message>
    <message>
        <source>The game could end in a few moves</source>
        <translation>数手でゲームが終わるおそれがありました</translation>
    </message>
    <message>
        <source>%1 left its corner</source>
        <translation>%1が角を離れました</translation>
    </message>
    <message>
        <source>The anchor row left its wall</source>
        <translation>土台の列が壁を離れました</translation>
    </message>
    <message>
        <source>A new tile could force %1 from its corner</source>
        <translation>次のタイル次第で%1が角を離れる形でした</translation>
    </message>
    <message>
        <source>A new tile could force the anchor row off its wall</source>
        <translation>次のタイル次第で土台の列が壁を離れる形でした</translation>
    </message>
    <message>
        <source>%1 stayed out of the corners</source>
        <translation>%1が角に入りませんでした</translation>
    </message>
    <message>
        <source>The anchor row was left free to slide</source>
        <translation>土台の列が動く状態のままでした</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge</source>
        <translation>2枚の%1が合体しませんでした</translation>
    </message>
    <message>
        <source>Two %1 tiles were not lined up</source>
        <translation>2枚の%1が並びませんでした</translation>
    </message>
    <message>
        <source>The %1 was trapped among larger tiles</source>
        <translation>%1が大きいタイルに囲まれました</translation>
    </message>
    <message>
        <source>The %1 was wedged between %2 and %3</source>
        <translation>%1が%2と%3の間に挟まりました</translation>
    </message>
    <message>
        <source>Two %1 tiles stayed apart</source>
        <translation>2枚の%1が離れたままでした</translation>
    </message>
    <message>
        <source>%1 was left in the middle</source>
        <translation>%1が中央に残りました</translation>
    </message>
    <message>
        <source>The board was left more crowded</source>
        <translation>盤面がより混み合いました</translation>
    </message>
    <message>
        <source>The tiles around %1 fell out of order</source>
        <translation>%1の周りの並びが崩れました</translation>
    </message>
    <message>
        <source>The next moves became harder</source>
        <translation>その後の手が難しくなりました</translation>
    </message>
    <message>
        <source>%1 lowers the risk of losing</source>
        <translation>%1なら負ける危険が減ります</translation>
    </message>
    <message>
        <source>%1 keeps %2 in its corner</source>
        <translation>%1なら%2を角に保てます</translation>
    </message>
    <message>
        <source>%1 keeps the anchor row on its wall</source>
        <translation>%1なら土台の列を壁際に保てます</translation>
    </message>
    <message>
        <source>%1 puts %2 in a corner</source>
        <translation>%1なら%2が角に入ります</translation>
    </message>
    <message>
        <source>%1 leaves the anchor row full</source>
        <translation>%1なら土台の列が埋まります</translation>
    </message>
    <message>
        <source>%1 merges the two %2 tiles</source>
        <translation>%1なら2枚の%2が合体します</translation>
    </message>
    <message>
        <source>%1 lines up two %2 tiles</source>
        <translation>%1なら2枚の%2が並びます</translation>
    </message>
    <message>
        <source>%1 keeps the %2 from being trapped</source>
        <translation>%1なら%2が閉じ込められません</translation>
    </message>
    <message>
        <source>%1 leaves %2 beside %3</source>
        <translation>%1なら%2が%3の隣に残ります</translation>
    </message>
    <message>
        <source>%1 leaves two %2 tiles closer together</source>
        <translation>%1なら2枚の%2が近くなります</translation>
    </message>
    <message>
        <source>%1 leaves %2 against a wall</source>
        <translation>%1なら%2が壁際に残ります</translation>
    </message>
    <message>
        <source>%1 makes room for the next moves</source>
        <translation>%1なら次の手の余裕ができます</translation>
    </message>
    <message>
        <source>%1 frees more cells</source>
        <translation>%1なら空きマスが増えます</translation>
    </message>
    <message>
        <source>%1 keeps the tiles in order</source>
        <translation>%1なら並びを保てます</translation>
    </message>
    <message>
        <source>%1 leads to easier boards</source>
        <translation>%1ならその後が楽になります</translation>
    </message>
    <message>
        <source>%1, which is worth leaving the corner for.</source>
        <extracomment>%1 is a whole clause, such as &quot;Up merges the two 64 tiles&quot;.</extracomment>
        <translation>%1。角を離れる価値があります。</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>%1に動かしました。</translation>
    </message>
    <message>
        <source>%1, but here that costs little.</source>
        <extracomment>%1 is a whole clause, such as &quot;256 left its corner&quot;.</extracomment>
        <translation>%1が、ここでは損はわずかです。</translation>
    </message>
    <message>
        <source>No %1 ended up beside %2</source>
        <translation>%2の隣に%1が残りませんでした</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the board is %1x%2, but each side must be 2 to 8</source>
        <translation>盤面が %1x%2 ですが、各辺は2から8にしてください</translation>
    </message>
    <message>
        <source>there is nothing to read: the text is empty</source>
        <translation>テキストが空で、読み込むものがありません</translation>
    </message>
    <message>
        <source>this is not a game record, a game code, a board or another program&apos;s saved game</source>
        <translation>棋譜、ゲームコード、盤面、他のプログラムのセーブデータのどれでもありません</translation>
    </message>
    <message>
        <source>this is not a board: write rows of tiles, such as &quot;2 2 0/0 4 0/0 0 0&quot;</source>
        <translation>盤面ではありません。「2 2 0/0 4 0/0 0 0」のようにタイルの行を書いてください</translation>
    </message>
    <message>
        <source>the game code is mistyped or cut short</source>
        <translation>ゲームコードが間違っているか、途中で切れています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not agree with the rest of the record</source>
        <translation>「%1」が棋譜の他の部分と合いません</translation>
    </message>
    <message>
        <source>this record is in format %1, which needs a newer Twenty48</source>
        <translation>この棋譜は形式%1のため、新しい Twenty48 が必要です</translation>
    </message>
    <message>
        <source>the record was changed after it was saved: its check is wrong</source>
        <translation>棋譜が保存後に変更されています。チェック値が合いません</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; where &quot;%2&quot; belongs</source>
        <translation>「%2」があるべき位置に「%1」があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>「%1」は%2から%3までの整数ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile: a cell holds 0 or a power of two from 2 to 2^62</source>
        <translation>「%1」はタイルではありません。マスには0か、2から2^62までの2の累乗が入ります</translation>
    </message>
    <message>
        <source>the number of cells in row %1 is %2, but should be %3</source>
        <translation>%1行目のマスの数が%2ですが、%3のはずです</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>括弧の入れ子が%1段を超えています</translation>
    </message>
    <message>
        <source>this is too large: the limit for its format is %1 MiB</source>
        <translation>大きすぎます。この形式の上限は %1 MiB です</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is missing or of the wrong kind</source>
        <translation>項目「%1」がないか、種類が違います</translation>
    </message>
    <message>
        <source>the text stops early: its end is missing</source>
        <translation>テキストが途中で終わっています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a 2048verse replay</source>
        <translation>「%1」は 2048verse のリプレイには使えません</translation>
    </message>
    <message>
        <source>a new tile must be a 2 or a 4</source>
        <translation>新しいタイルは2か4でなければなりません</translation>
    </message>
    <message>
        <source>a starting tile is on a cell that is not free</source>
        <translation>最初のタイルが空いていないマスにあります</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>正しい JSON ではありません</translation>
    </message>
    <message>
        <source>the board is not the size that the rules give</source>
        <translation>盤面の大きさがルールと違います</translation>
    </message>
    <message>
        <source>the board is empty: it needs at least one tile</source>
        <translation>盤面が空です。タイルが1つ以上必要です</translation>
    </message>
    <message>
        <source>some of the game&apos;s moves are missing</source>
        <translation>ゲームの手の一部が欠けています</translation>
    </message>
    <message>
        <source>move %1 is blocked: it moves no tile</source>
        <translation>%1手目ではどのタイルも動きません</translation>
    </message>
    <message>
        <source>move %1 has the wrong number of new tiles: the rules give %2</source>
        <translation>%1手目の新しいタイルの数が違います。ルールでは%2個です</translation>
    </message>
    <message>
        <source>move %1 puts its new tile on a cell that is not free</source>
        <translation>%1手目の新しいタイルが空いていないマスに置かれています</translation>
    </message>
    <message>
        <source>move %1 adds a %2, which these rules never deal</source>
        <translation>%1手目に、このルールでは出ない%2が追加されています</translation>
    </message>
    <message>
        <source>the share of fours is %1, but must be 0 to 100</source>
        <translation>4の割合が%1ですが、0から100にしてください</translation>
    </message>
    <message>
        <source>new tiles a move is %1, but must be 1 to 4</source>
        <translation>1手ごとの新しいタイルが%1個ですが、1から4にしてください</translation>
    </message>
    <message>
        <source>the goal must be a power of two from 4 to 2^62</source>
        <translation>目標は4から2^62までの2の累乗にしてください</translation>
    </message>
    <message>
        <source>this output moves the terminal&apos;s cursor: copy the board from the screen instead</source>
        <translation>この出力は端末のカーソルを動かします。画面から盤面をコピーしてください</translation>
    </message>
    <message>
        <source>this is a %1 replay, a format that Twenty48 does not read</source>
        <translation>これは%1のリプレイで、Twenty48では読めない形式です</translation>
    </message>
    <message>
        <source>this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB</source>
        <translation>Twenty48で読める形式ではありません。棋譜でもリプレイでもなく、それ以外の形式は %1 MiB を超えません</translation>
    </message>
    <message>
        <source>a position link has 8, 9, 12, 16 or 25 digits, but this one has %1</source>
        <translation>局面のリンクは8、9、12、16、25桁のいずれかですが、これは%1桁です</translation>
    </message>
    <message>
        <source>it is not clear whether this line is a row of the board</source>
        <translation>この行が盤面の一部かどうか判断できません</translation>
    </message>
    <message>
        <source>the walls leave %1 free cells, and a table can have at most %2</source>
        <translation>壁以外のマスが %1 個ありますが、テーブルの上限は %2 個です</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB</source>
        <translation>自由マス %1 個で %2 を作るテーブルには約 %3 GB のメモリが必要ですが、上限は %4 GB です</translation>
    </message>
    <message>
        <source>endgames are solved on boards of up to 4 rows and 4 columns</source>
        <translation>エンドゲームを解析できるのは 4 行 4 列までの盤面です</translation>
    </message>
    <message>
        <source>endgames are solved for one new tile a move</source>
        <translation>エンドゲームは 1 手に新しいタイルが 1 枚の場合だけ解析できます</translation>
    </message>
    <message>
        <source>an endgame&apos;s goal must be from %1 to %2</source>
        <translation>エンドゲームの目標は %1 から %2 までです</translation>
    </message>
    <message>
        <source>the board has no wall: no tile is %1 or more</source>
        <translation>盤面に壁がありません：%1 以上のタイルがありません</translation>
    </message>
    <message>
        <source>there is no score in these settings: 2048-Qt stores one once you have scored</source>
        <translation>この設定にはスコアがありません。2048-Qtは得点した後にスコアを保存します</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is a text file, save it as UTF-8</source>
        <translation>UTF-8のテキストではありません。テキストファイルならUTF-8で保存してください</translation>
    </message>
    <message>
        <source>the code of a %1 board has %2 digits, but this one has %3</source>
        <translation>%1の盤面のコードは%2桁ですが、これは%3桁です</translation>
    </message>
    <message>
        <source>a second board begins here: give one board at a time</source>
        <translation>ここから2つ目の盤面が始まっています。盤面は1つずつ指定してください</translation>
    </message>
    <message>
        <source>it is not clear where this board&apos;s cells are: write 0 in each empty one, and nothing beside the rows</source>
        <translation>マスの位置がはっきりしません。空きマスには0を書き、行の横には何も書かないでください</translation>
    </message>
    <message>
        <source>the rows break off here: give one board, with no gap in it</source>
        <translation>ここで行が途切れています。途切れのない盤面を1つ指定してください</translation>
    </message>
    <message>
        <source>a number stands alone beside the board: if it is the score, write &quot;Score&quot; before it</source>
        <translation>盤面のそばに数が1つだけあります。スコアなら前に「Score」と書いてください</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 has more boards than the solver can number</source>
        <translation>空きマス %1 で %2 を作るテーブルは、盤面が多すぎて扱えません</translation>
    </message>
    <message>
        <source>move %1 comes after the time limit</source>
        <translation>%1 手目は制限時間を過ぎています</translation>
    </message>
    <message>
        <source>the time limit must be 1 to 86400 seconds</source>
        <translation>制限時間は 1～86400 秒にしてください</translation>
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
        <translation>次はこれ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Slide and merge</source>
        <translation>動かして合体</translation>
    </message>
    <message>
        <source>Equal tiles merge, and each merge frees a cell.</source>
        <translation>同じ数は合体し、そのたびにマスが空きます。</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe. Every tile slides as far as it can.</source>
        <translation>矢印キーを押すかスワイプしましょう。タイルは行けるところまで滑ります。</translation>
    </message>
    <message>
        <source>After each move a new tile appears: a 2, or now and then a 4.</source>
        <translation>動かすたびに新しいタイルが出ます。たいてい2、ときどき4です。</translation>
    </message>
    <message>
        <source>Two equal tiles merge when they meet. Push these together, in any direction.</source>
        <translation>同じ数のタイルはぶつかると合体します。好きな向きに寄せてみましょう。</translation>
    </message>
    <message>
        <source>2 and 2 make 4. Then 4 and 4 make 8, and so on up to 2048.</source>
        <translation>2と2で4、4と4で8。こうして2048を目指します。</translation>
    </message>
    <message>
        <source>Tiles merge only in the direction that you push. Merge the two 16s.</source>
        <translation>合体するのは動かした向きだけです。二つの16を合体させましょう。</translation>
    </message>
    <message>
        <source>One above the other, they merge with Up or Down.</source>
        <translation>縦に並んだタイルは、上か下で合体します。</translation>
    </message>
    <message>
        <source>Empty cells between two tiles do not matter. Merge both marked pairs in one move.</source>
        <translation>間に空きマスがあっても大丈夫。印のペアを両方、一手で合体させましょう。</translation>
    </message>
    <message>
        <source>One move merges every pair that lies in its direction.</source>
        <translation>一手で、その向きに並んだペアがすべて合体します。</translation>
    </message>
    <message>
        <source>The game ends when nothing can move. This board is full, but one pair is left. Find it.</source>
        <translation>何も動かせなくなると終了です。盤面は満杯ですが、ペアが一組残っています。探しましょう。</translation>
    </message>
    <message>
        <source>Every merge frees a cell, and free cells keep you in the game.</source>
        <translation>合体するたびにマスが空き、空きがあれば続けられます。</translation>
    </message>
    <message>
        <source>Keep a corner</source>
        <translation>角を守る</translation>
    </message>
    <message>
        <source>Your largest tile stays in one corner, all game.</source>
        <translation>最大のタイルは最後まで同じ角に。</translation>
    </message>
    <message>
        <source>A large tile is least in the way in a corner. Slide 256 into the bottom left one.</source>
        <translation>大きいタイルは角にあると邪魔になりません。256を左下の角へ動かしましょう。</translation>
    </message>
    <message>
        <source>Any corner works, if you stick to it. These lessons use the bottom left.</source>
        <translation>どの角でも、変えなければ大丈夫。レッスンでは左下を使います。</translation>
    </message>
    <message>
        <source>Two directions can never pull 256 out of this corner. Play either one.</source>
        <translation>256が絶対に角から出ない向きが二つあります。どちらかに動かしましょう。</translation>
    </message>
    <message>
        <source>Left and Down push toward the corner. They are your everyday moves.</source>
        <translation>左と下は角へ寄せる向き。これが基本の手です。</translation>
    </message>
    <message>
        <source>Left is blocked here. Find the move that leaves 256 where it is.</source>
        <translation>ここでは左に動かせません。256が動かない手を探しましょう。</translation>
    </message>
    <message>
        <source>When one everyday move is blocked, try the other first.</source>
        <translation>基本の手の片方が使えないときは、まずもう片方を。</translation>
    </message>
    <message>
        <source>Merge the two 512s so that the result lands in the corner.</source>
        <translation>できたタイルが角に来るように、二つの512を合体させましょう。</translation>
    </message>
    <message>
        <source>Merge toward the corner, and your largest tile never has to travel.</source>
        <translation>角へ向かって合体させれば、最大のタイルは動かずに済みます。</translation>
    </message>
    <message>
        <source>1024 has slipped out. Bring it back before a new tile takes its place.</source>
        <translation>1024が角から外れました。新しいタイルに取られる前に戻しましょう。</translation>
    </message>
    <message>
        <source>Now make a move that keeps it there.</source>
        <translation>次は、角から動かさない手を。</translation>
    </message>
    <message>
        <source>If your largest tile slips out, put it back at once.</source>
        <translation>最大のタイルが外れたら、すぐに戻しましょう。</translation>
    </message>
    <message>
        <source>Fill the anchor row</source>
        <translation>土台の列を埋める</translation>
    </message>
    <message>
        <source>A full bottom row with no pair cannot slide, so Right is safe.</source>
        <translation>ペアなしで埋まった下の列は滑らず、右も安全です。</translation>
    </message>
    <message>
        <source>The bottom row is your anchor row. With a gap in it, Right would pull 128 out of its corner. Close the gap.</source>
        <translation>一番下が土台の列です。隙間があると、右で128が角から出てしまいます。隙間を埋めましょう。</translation>
    </message>
    <message>
        <source>Four tiles, and no equal neighbours: the row is locked.</source>
        <translation>四枚が並び、隣に同じ数もなし。これで列は固定されました。</translation>
    </message>
    <message>
        <source>Left and Down are blocked, but the anchor row is locked. Which move leaves it alone?</source>
        <translation>左と下には動かせませんが、土台の列は固定されています。列を崩さない手は？</translation>
    </message>
    <message>
        <source>A locked row gives you a third safe move: Right.</source>
        <translation>列が固定されていれば、右も安全な手になります。</translation>
    </message>
    <message>
        <source>The two 8s can wait. Lock the row first.</source>
        <translation>二つの8は後回しにして、先に列を固定しましょう。</translation>
    </message>
    <message>
        <source>The 8s are still there, and now you can merge them from either side.</source>
        <translation>8は残っていて、今なら左右どちらでも合体できます。</translation>
    </message>
    <message>
        <source>This row is full but not locked, because equal neighbours merge. Merge them toward the corner.</source>
        <translation>埋まっていても、同じ数が隣り合う列は固定されていません。角へ向かって合体させましょう。</translation>
    </message>
    <message>
        <source>That opened a gap. Fill it.</source>
        <translation>隙間ができました。埋めましょう。</translation>
    </message>
    <message>
        <source>After each merge in the anchor row, fill it again.</source>
        <translation>土台の列で合体したら、そのたびに埋め直しましょう。</translation>
    </message>
    <message>
        <source>No marks this time. Look at the anchor row, then move.</source>
        <translation>今回は印なし。土台の列を見てから動かしましょう。</translation>
    </message>
    <message>
        <source>Before every Right, check that the anchor row is locked.</source>
        <translation>右に動かす前に、土台の列が固定されているか確かめましょう。</translation>
    </message>
    <message>
        <source>The forbidden direction</source>
        <translation>禁じ手の向き</translation>
    </message>
    <message>
        <source>Avoid Up, and never let it become your only move.</source>
        <translation>上は避け、上しかない形も作らない。</translation>
    </message>
    <message>
        <source>Up lifts your large tiles off the wall, and new tiles get in under them. Play anything else.</source>
        <translation>上に動かすと大きいタイルが浮き、下に新しいタイルが入ります。上以外に動かしましょう。</translation>
    </message>
    <message>
        <source>Three directions are enough for almost the whole game.</source>
        <translation>ほとんどの場面は三方向で足ります。</translation>
    </message>
    <message>
        <source>Up would merge the 16s, but it is not the only move that does.</source>
        <translation>上でも16は合体しますが、ほかにも方法があります。</translation>
    </message>
    <message>
        <source>Whatever Up can merge, Down can merge too.</source>
        <translation>上で合体できるものは、下でも合体できます。</translation>
    </message>
    <message>
        <source>Three full rows with no pair leave only Up. You are one tile from three full rows: make room.</source>
        <translation>ペアなしで三列が埋まると上しか残りません。あと一枚で三列です。場所を空けましょう。</translation>
    </message>
    <message>
        <source>Merge before the third row fills, and you keep your choice of moves.</source>
        <translation>三列目が埋まる前に合体させれば、手を選べます。</translation>
    </message>
    <message>
        <source>No merge this time. Slide the topmost tiles so that a pair is left, whatever tile comes.</source>
        <translation>今回は合体できません。何が出てもペアが残るように、一番上のタイルを動かしましょう。</translation>
    </message>
    <message>
        <source>One 4 is now on top of another, so Down will be free.</source>
        <translation>4が縦に並んだので、下に動かせます。</translation>
    </message>
    <message>
        <source>One side move could leave you with only Up. Picture a new 2 or 4 in the gap, and play the other.</source>
        <translation>左右の片方は、上しか残らない恐れがあります。隙間に2か4が出た形を考え、もう片方を選びましょう。</translation>
    </message>
    <message>
        <source>A 2 in the gap would merge with the 2 beside it, and a 4 with the 4 below.</source>
        <translation>隙間に2が出れば隣の2と、4が出れば下の4と合体できます。</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>合体を逃さない</translation>
    </message>
    <message>
        <source>Look for pairs before each move, the largest first.</source>
        <translation>動かす前に、大きいペアから探す。</translation>
    </message>
    <message>
        <source>Two equal tiles take up two cells where one would do. Merge the 128s.</source>
        <translation>同じ数が二枚あると、一マスで済む所に二マス使います。128を合体させましょう。</translation>
    </message>
    <message>
        <source>You gained a cell, and the two 256s are ready to merge next.</source>
        <translation>マスが空き、次は二つの256を合体できます。</translation>
    </message>
    <message>
        <source>Left and Right both merge the 32s. Only one of them is safe.</source>
        <translation>左でも右でも32は合体しますが、安全なのは片方だけです。</translation>
    </message>
    <message>
        <source>Take the merge in the direction that keeps your corner.</source>
        <translation>角を守れる向きで合体させましょう。</translation>
    </message>
    <message>
        <source>You can merge the 2s or the 16s. Take the larger pair.</source>
        <translation>2のペアと16のペアがあります。大きい方を取りましょう。</translation>
    </message>
    <message>
        <source>Small pairs come along all the time. Large ones are hard to bring together again.</source>
        <translation>小さいペアはすぐできますが、大きいペアは離れると戻すのが大変です。</translation>
    </message>
    <message>
        <source>Count the pairs in each direction, and free as many cells as you safely can.</source>
        <translation>向きごとにペアを数え、安全な範囲でできるだけマスを空けましょう。</translation>
    </message>
    <message>
        <source>Three merges in one move, and the board has room again.</source>
        <translation>一手で三組が合体し、盤面に余裕ができました。</translation>
    </message>
    <message>
        <source>Down would merge two small pairs. Is there something better?</source>
        <translation>下なら小さいペアが二組合体します。もっと良い手は？</translation>
    </message>
    <message>
        <source>Merge the largest pair first. The small ones can usually wait.</source>
        <translation>一番大きいペアが先。小さいペアはたいてい後でも間に合います。</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>連鎖を作る</translation>
    </message>
    <message>
        <source>Keep tiles in falling order, so that one merge leads to the next.</source>
        <translation>大きい順に並べて、合体を次につなげる。</translation>
    </message>
    <message>
        <source>This is a chain: each tile is half the one before. It grows from its small end. Bring the other 32 above that end.</source>
        <translation>半分ずつ小さくなる並びが連鎖です。小さい端から育てます。もう一つの32をその上へ運びましょう。</translation>
    </message>
    <message>
        <source>Now merge the two 32s.</source>
        <translation>では、二つの32を合体させましょう。</translation>
    </message>
    <message>
        <source>The new 64 lands beside its equal. In a chain, each merge sets up the next.</source>
        <translation>新しい64は同じ数の隣に来ました。連鎖では合体が次の合体を生みます。</translation>
    </message>
    <message>
        <source>Set off the chain, and make 256 in three moves.</source>
        <translation>連鎖を起こして、三手で256を作りましょう。</translation>
    </message>
    <message>
        <source>Four tiles became one, and 512 never moved.</source>
        <translation>四枚が一枚になり、512は動きませんでした。</translation>
    </message>
    <message>
        <source>At the wall the chain turns, and runs back along the row above. Merge the 16s toward its end.</source>
        <translation>連鎖は壁で折り返し、上の列を戻ります。連鎖の端へ向けて16を合体させましょう。</translation>
    </message>
    <message>
        <source>32 sits on 32, and the smaller tiles line up behind it.</source>
        <translation>32の上に32が乗り、小さいタイルが後ろに続きます。</translation>
    </message>
    <message>
        <source>The next link after 64 is 32. Build it just above the 64, in two moves.</source>
        <translation>64の次は32です。二手で64の真上に作りましょう。</translation>
    </message>
    <message>
        <source>While the anchor row is locked, build the row above it toward the right.</source>
        <translation>土台の列が固定されている間は、その上の列を右へ向けて育てましょう。</translation>
    </message>
    <message>
        <source>Feed the chain</source>
        <translation>連鎖を育てる</translation>
    </message>
    <message>
        <source>With nothing to merge, line up a pair for the next move.</source>
        <translation>合体できないときは、次の手のためにペアを並べる。</translation>
    </message>
    <message>
        <source>Nothing merges yet, so prepare a merge. Put one 16 above the other.</source>
        <translation>まだ合体できないので準備をします。16をもう一つの16の上に運びましょう。</translation>
    </message>
    <message>
        <source>The 16s are lined up, and so are the 4s. Down would merge both pairs.</source>
        <translation>16も4も縦に並びました。下で両方とも合体します。</translation>
    </message>
    <message>
        <source>Line up the two 64s.</source>
        <translation>二つの64を並べましょう。</translation>
    </message>
    <message>
        <source>Now merge them.</source>
        <translation>では、合体させましょう。</translation>
    </message>
    <message>
        <source>Line up, then merge: most of the game is these two steps.</source>
        <translation>並べて、合体。ゲームの大半はこの繰り返しです。</translation>
    </message>
    <message>
        <source>Think where a merged tile will land. Merge the 32s so that the result sits on the 64.</source>
        <translation>合体したタイルの位置を考えましょう。64の上に来るように32を合体させます。</translation>
    </message>
    <message>
        <source>A good merge prepares the next one.</source>
        <translation>良い合体は、次の合体の準備になります。</translation>
    </message>
    <message>
        <source>A merge shortens its row, and the tiles behind it follow. Use that to line up the 64s.</source>
        <translation>合体すると列が縮み、後ろのタイルが詰めてきます。これを使って64を並べましょう。</translation>
    </message>
    <message>
        <source>Merging the 16s pulled 64 along by one cell.</source>
        <translation>16の合体で、64が一マス寄りました。</translation>
    </message>
    <message>
        <source>Feed the end of the chain: turn this 32 into 64 in two moves.</source>
        <translation>連鎖の端を育てます。この32を二手で64にしましょう。</translation>
    </message>
    <message>
        <source>Build each tile next to the one that it will join.</source>
        <translation>タイルは、合体させたい相手の隣で作りましょう。</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>小さいタイルを埋めない</translation>
    </message>
    <message>
        <source>Small tiles belong on top of large ones, never under them.</source>
        <translation>小さいタイルは大きいタイルの上に。下には置かない。</translation>
    </message>
    <message>
        <source>A small tile under a large one is hard to reach. Slide sideways without putting 16 on a smaller tile.</source>
        <translation>大きいタイルの下の小さいタイルには届きません。16を小さいタイルに乗せずに横へ動かしましょう。</translation>
    </message>
    <message>
        <source>Every column still grows toward the bottom.</source>
        <translation>縦の並びはどれも、下ほど大きいままです。</translation>
    </message>
    <message>
        <source>Merge the two 2s, and watch where 16 ends up.</source>
        <translation>16の行き先に注意して、二つの2を合体させましょう。</translation>
    </message>
    <message>
        <source>16 stays on 64, and the new 4 can merge with the one below it.</source>
        <translation>16は64の上のまま。新しい4は下の4と合体できます。</translation>
    </message>
    <message>
        <source>A 2 is stuck between two 64s. It cannot get out, so make it grow.</source>
        <translation>2が二つの64に挟まれています。出せないので、育てましょう。</translation>
    </message>
    <message>
        <source>Keep feeding a trapped tile until it matches its neighbours.</source>
        <translation>閉じ込められたタイルは、隣と同じ数になるまで育てましょう。</translation>
    </message>
    <message>
        <source>16 covers the trapped 4. Move it off, and bring the other 4 there instead.</source>
        <translation>閉じ込められた4を16がふさいでいます。16をどかし、もう一つの4をそこへ運びましょう。</translation>
    </message>
    <message>
        <source>Now feed the trapped tile.</source>
        <translation>では、閉じ込められたタイルを育てましょう。</translation>
    </message>
    <message>
        <source>Uncover it, line up its equal, and merge.</source>
        <translation>上を空け、同じ数を並べて、合体です。</translation>
    </message>
    <message>
        <source>No marks this time. Which move buries no small tile?</source>
        <translation>今回は印なし。小さいタイルを埋めない手は？</translation>
    </message>
    <message>
        <source>Before a side move, look at what each large tile will land on.</source>
        <translation>横に動かす前に、大きいタイルが何の上に乗るか見ましょう。</translation>
    </message>
    <message>
        <source>Get out of trouble</source>
        <translation>ピンチを切り抜ける</translation>
    </message>
    <message>
        <source>After a forced Up, come straight down. Grow a tile that takes your corner.</source>
        <translation>やむなく上に動かしたらすぐ下へ。角を取ったタイルは育てる。</translation>
    </message>
    <message>
        <source>Sometimes Up is the only move left. Play it.</source>
        <translation>上しか残らないこともあります。動かしましょう。</translation>
    </message>
    <message>
        <source>The corner is still empty. Get 512 back into it.</source>
        <translation>角はまだ空いています。512を戻しましょう。</translation>
    </message>
    <message>
        <source>After a forced Up, come straight back down.</source>
        <translation>やむなく上に動かしたら、すぐ下に戻しましょう。</translation>
    </message>
    <message>
        <source>Someone pressed Up by mistake. Repair the damage.</source>
        <translation>うっかり上を押してしまいました。立て直しましょう。</translation>
    </message>
    <message>
        <source>One slip rarely loses the game, if you mend it at once.</source>
        <translation>すぐに直せば、一度のミスで負けることはまれです。</translation>
    </message>
    <message>
        <source>A 2 has taken your corner. Leave the large tiles where they are, and keep the cell above the 2 open.</source>
        <translation>2に角を取られました。大きいタイルは動かさず、2の上のマスを空けておきましょう。</translation>
    </message>
    <message>
        <source>The row is still locked, and new tiles can reach the 2.</source>
        <translation>列は固定されたままで、新しいタイルが2に届きます。</translation>
    </message>
    <message>
        <source>This tile in the corner has already grown to 16. Keep feeding it.</source>
        <translation>角のタイルは16まで育ちました。さらに育てましょう。</translation>
    </message>
    <message>
        <source>Grow it until it can merge with the tile beside it.</source>
        <translation>隣のタイルと合体できるまで育てましょう。</translation>
    </message>
    <message>
        <source>The corner tile has caught up with its neighbour. Take the corner back.</source>
        <translation>角のタイルが隣に追いつきました。角を取り戻しましょう。</translation>
    </message>
    <message>
        <source>Your largest tile is home again.</source>
        <translation>最大のタイルが角に戻りました。</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>満杯の盤面をしのぐ</translation>
    </message>
    <message>
        <source>With one cell left, check what a new 2 or 4 would do.</source>
        <translation>残り一マスでは、2や4が出た後を確かめる。</translation>
    </message>
    <message>
        <source>Only one cell is empty, and a careless move can end the game. Make room.</source>
        <translation>空きは一マスだけ。うっかりすると終わります。場所を空けましょう。</translation>
    </message>
    <message>
        <source>On a crowded board, slow down and look for merges first.</source>
        <translation>盤面が混んだら、落ち着いてまず合体を探しましょう。</translation>
    </message>
    <message>
        <source>Nothing merges, so the next tile will fill the board. Choose a move that leaves a pair.</source>
        <translation>合体できないので、次のタイルで満杯になります。ペアが残る手を選びましょう。</translation>
    </message>
    <message>
        <source>Two pairs are lined up, so you will have a move whatever comes.</source>
        <translation>ペアが二組並んだので、何が出ても動かせます。</translation>
    </message>
    <message>
        <source>Every move merges two 4s. Find the one that leaves a pair and keeps your corner.</source>
        <translation>どの向きでも4が合体します。ペアが残り、角も守れる手を探しましょう。</translation>
    </message>
    <message>
        <source>Look at the board that a merge leaves, not only at the merge.</source>
        <translation>合体だけでなく、その後の盤面も見ましょう。</translation>
    </message>
    <message>
        <source>Only Up and Down are possible. Which one leaves a pair?</source>
        <translation>動かせるのは上と下だけ。ペアが残るのはどちら？</translation>
    </message>
    <message>
        <source>Staying in the game comes before every other rule, even the one against Up.</source>
        <translation>生き残ることが最優先。「上は避ける」よりも大切です。</translation>
    </message>
    <message>
        <source>Work your way out in two moves. Leave a pair each time.</source>
        <translation>二手で抜け出しましょう。毎回ペアを残します。</translation>
    </message>
    <message>
        <source>Each merge left a pair for the next move.</source>
        <translation>合体のたびに、次の手のペアが残りました。</translation>
    </message>
    <message>
        <source>Reach 2048</source>
        <translation>2048を作る</translation>
    </message>
    <message>
        <source>Stay patient, and let the chain fold into the corner.</source>
        <translation>焦らず、連鎖を角へ畳み込む。</translation>
    </message>
    <message>
        <source>Near the end, large tiles leave little room. Merge the 32s so that the chain can use the result.</source>
        <translation>終盤は大きいタイルで手狭です。連鎖につながるように32を合体させましょう。</translation>
    </message>
    <message>
        <source>64 sits on 64. Together they make the 128 that the chain needs.</source>
        <translation>64の上に64が乗りました。合わせれば連鎖に必要な128です。</translation>
    </message>
    <message>
        <source>Do not hurry now. One side move could force you Up, so play the other.</source>
        <translation>ここで焦らないこと。左右の片方は上を強いられる恐れがあります。もう片方を選びましょう。</translation>
    </message>
    <message>
        <source>A new 2 or 4 in the gap would find a partner.</source>
        <translation>隙間に2が出ても4が出ても、相手がいます。</translation>
    </message>
    <message>
        <source>The board is tightest just before the win. Make room first.</source>
        <translation>勝利の直前が一番窮屈です。まず場所を空けましょう。</translation>
    </message>
    <message>
        <source>The large tiles can wait. They are safe in a locked row.</source>
        <translation>大きいタイルは待てます。固定された列なら安全です。</translation>
    </message>
    <message>
        <source>One more 128 completes the chain. Bring it to the end, and merge it.</source>
        <translation>あと一枚の128で連鎖が完成します。端へ運んで合体させましょう。</translation>
    </message>
    <message>
        <source>From here the chain does the rest.</source>
        <translation>あとは連鎖にまかせるだけです。</translation>
    </message>
    <message>
        <source>Everything is in place. Make 2048 in the corner, in four moves.</source>
        <translation>準備は整いました。四手で角に2048を作りましょう。</translation>
    </message>
    <message>
        <source>2048! Keep the corner, lock the row and feed the chain, and you can do this in a game of your own.</source>
        <translation>2048です！角を守り、列を固定し、連鎖を育てれば、自分のゲームでもできます。</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>The numbers were read as exponents: 1 is a 2, and 3 is an 8.</source>
        <translation>数字は指数として読みました。1は2、3は8です。</translation>
    </message>
    <message>
        <source>The code&apos;s first digit was taken for the top left cell.</source>
        <translation>コードの最初の桁を左上のマスとみなしました。</translation>
    </message>
    <message>
        <source>The cells were laid out as %1, row by row.</source>
        <translation>マスは上の行から順に%1に並べました。</translation>
    </message>
    <message>
        <source>The file&apos;s name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.</source>
        <translation>ファイル名に grid3、grid4、grid5 がないため、4x4のスコアとみなします。</translation>
    </message>
    <message>
        <source>The score, %1, was taken from line %2.</source>
        <translation>スコア%1は%2行目から読み取りました。</translation>
    </message>
    <message>
        <source>The space at the end was read as a move.</source>
        <translation>末尾の空白は一手として読みました。</translation>
    </message>
    <message>
        <source>Each f was taken for a wall, and given a different value from 32768 up.</source>
        <translation>f はそれぞれ壁とみなし、32768 以上の異なる値にしました。</translation>
    </message>
    <message>
        <source>Only twos were assumed, as is usual in GNOME 2048.</source>
        <translation>GNOME 2048 の標準どおり、2 だけが出るものとしました。</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>You won, and built %1.</source>
        <translation>勝利し、%1を作りました。</translation>
    </message>
    <message>
        <source>You built %1, mostly without a corner.</source>
        <translation>%1を作りましたが、角はほとんど使えていません。</translation>
    </message>
    <message>
        <source>You built %1, then had an unlucky tile.</source>
        <translation>%1を作った後、不運なタイルが出ました。</translation>
    </message>
    <message>
        <source>You built %1, then ran out of room.</source>
        <translation>%1を作った後、場所が足りなくなりました。</translation>
    </message>
    <message>
        <source>You have built %1 so far.</source>
        <translation>ここまでで%1を作りました。</translation>
    </message>
    <message>
        <source>You built %1, then missed a way into the corner.</source>
        <translation>%1を作った後、角に入る機会を逃しました。</translation>
    </message>
    <message>
        <source>You built %1, then let go of the corner.</source>
        <translation>%1を作った後、角を手放しました。</translation>
    </message>
    <message>
        <source>You built %1, then let go of the anchor row.</source>
        <translation>%1を作った後、土台の列を手放しました。</translation>
    </message>
    <message>
        <source>You built %1, then passed over a merge.</source>
        <translation>%1を作った後、合体を見逃しました。</translation>
    </message>
    <message>
        <source>You built %1, then trapped a small tile.</source>
        <translation>%1を作った後、小さいタイルを閉じ込めました。</translation>
    </message>
    <message>
        <source>You built %1, then broke the chain.</source>
        <translation>%1を作った後、連鎖を崩しました。</translation>
    </message>
    <message>
        <source>You built %1, then one move turned the game.</source>
        <translation>%1を作った後、一手で流れが変わりました。</translation>
    </message>
    <message>
        <source>On these boards the coach flags only risks that it can demonstrate.</source>
        <translation>この盤面では、コーチは示せる危険だけを指摘します。</translation>
    </message>
    <message>
        <source>There were too few real decisions to rate your play.</source>
        <translation>判断の場面が少なく、評価できません。</translation>
    </message>
    <message>
        <source>Your usual is %1.</source>
        <translation>普段は%1です。</translation>
    </message>
    <message>
        <source>Keep your corner</source>
        <translation>角を守る</translation>
    </message>
    <message>
        <source>Hold the anchor row</source>
        <translation>土台の列を守る</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>合体を逃さない</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>小さいタイルを埋めない</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>連鎖を作る</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>満杯の盤面をしのぐ</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>%1を作ろう。</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner.</source>
        <translation>最大のタイルを角に保とう。</translation>
    </message>
    <message>
        <source>Fill the anchor row before you slide along it.</source>
        <translation>横に動かす前に土台の列を埋めよう。</translation>
    </message>
    <message>
        <source>Keep your largest tiles against their wall.</source>
        <translation>大きいタイルを壁際に保とう。</translation>
    </message>
    <message>
        <source>Look for pairs before each move.</source>
        <translation>動かす前にペアを探そう。</translation>
    </message>
    <message>
        <source>Keep small tiles away from the large ones.</source>
        <translation>小さいタイルは大きいタイルから離そう。</translation>
    </message>
    <message>
        <source>Keep each tile beside its equal or its double.</source>
        <translation>同じ数か2倍の数の隣に置こう。</translation>
    </message>
    <message>
        <source>On a full board, make sure a pair will be left.</source>
        <translation>盤面が埋まったらペアを残そう。</translation>
    </message>
    <message>
        <source>Goal met: %1</source>
        <translation>目標達成：%1</translation>
    </message>
    <message>
        <source>Getting closer: %1</source>
        <translation>あと少し：%1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>未達成：%1</translation>
    </message>
    <message>
        <source>%1: accuracy %2 of 100.</source>
        <extracomment>%1 is a level, such as &quot;Steady&quot;.</extracomment>
        <translation>%1：正確さは100点中%2。</translation>
    </message>
    <message>
        <source>Reach the corner</source>
        <translation>角に入れる</translation>
    </message>
    <message>
        <source>You built %1 in the time.</source>
        <translation>時間内に %1 を作りました。</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>New assisted best</source>
        <translation>アシストありベスト更新</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>自己ベスト更新</translation>
    </message>
    <message>
        <source>Daily done</source>
        <translation>デイリー終了</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message numerus="yes">
        <source>No. %1 of %Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム中%1位</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>初めての%1</translation>
    </message>
    <message numerus="yes">
        <source>It took you %Ln game(s).</source>
        <translation>
            <numerusform>%Lnゲーム目での達成です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s).</source>
        <translation>
            <numerusform>これで%Ln勝です。</numerusform>
        </translation>
    </message>
    <message>
        <source>That stays your goal.</source>
        <translation>次もこの目標です。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次の目標：%1</translation>
    </message>
    <message>
        <source>%1 needs a %2 tile</source>
        <extracomment>%1 is a medal, such as &quot;Gold&quot;; %2 is a tile.</extracomment>
        <translation>%2のタイルで%1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>You beat your best</source>
        <translation>自己ベストに勝ちました</translation>
    </message>
    <message>
        <source>Your best stands</source>
        <translation>自己ベストには届かず</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>友だちに勝ちました</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>友だちの勝ち</translation>
    </message>
    <message>
        <source>You beat level %1</source>
        <translation>レベル %1 に勝ちました</translation>
    </message>
    <message>
        <source>Level %1 wins</source>
        <translation>レベル %1 の勝ち</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The winner&apos;s score, and the loser&apos;s.</extracomment>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>補助あり</translation>
    </message>
    <message>
        <source>You beat your earlier game</source>
        <translation>以前のゲームに勝ちました</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>This game cannot be read just now.</source>
        <translation>このゲームは現在読み込めません。</translation>
    </message>
</context>
<context>
    <name>ShareWords</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>Play the same game: %1</source>
        <translation>同じゲームに挑戦：%1</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>アシストなし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>元に戻す%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>ヒント%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) by autoplay</source>
        <translation>
            <numerusform>自動プレイ%Ln手</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles seen before</source>
        <translation>既知のタイルの並び</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>アシストあり：%1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is a number of moves, such as &quot;12 moves&quot;.</extracomment>
        <translation>ここまで%1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大タイル %1</translation>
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
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln-day streak</source>
        <translation>
            <numerusform>%Ln日連続</numerusform>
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
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Only twos</source>
        <translation>2のみ</translation>
    </message>
    <message>
        <source>%1 fours</source>
        <translation>4が%1</translation>
    </message>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>新タイル%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>flat scoring</source>
        <translation>固定得点</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>デイリー %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>厳格</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1行目 %2文字目：%3</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金メダル</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀メダル</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>銅メダル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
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
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>ライバルなし</translation>
    </message>
</context>
<context>
    <name>twenty48::app::Analysis</name>
    <message>
        <source>No move is left.</source>
        <translation>もう動かせません。</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>ミスなし</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>評価中：%1</translation>
    </message>
    <message>
        <source>With the values shown, this game counts as assisted.</source>
        <translation>評価値を表示すると、このゲームはアシストありになります。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisController</name>
    <message>
        <source>The endgame table could not be kept: %1.</source>
        <translation>エンドゲームのテーブルを保存できませんでした：%1。</translation>
    </message>
    <message>
        <source>The endgame table is ready.</source>
        <translation>エンドゲームのテーブルができました。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>This game allows no help, so the coach waits until it is over.</source>
        <translation>このゲームでは補助を使えないため、コーチは終了まで待ちます。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisLines</name>
    <message>
        <source>There is room for %1 lines with %2 moves in all. Delete a line to go on.</source>
        <translation>変化は%1個、合計%2手までです。続けるには変化を削除してください。</translation>
    </message>
    <message>
        <source>The line is deleted.</source>
        <translation>変化を削除しました。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::EndgameTrainer</name>
    <message>
        <source>This endgame cannot be solved: %1.</source>
        <translation>このエンドゲームは解析できません：%1。</translation>
    </message>
    <message>
        <source>The solved tables are cleared.</source>
        <translation>解析済みテーブルを消去しました。</translation>
    </message>
    <message>
        <source>The solved tables could not be cleared: %1.</source>
        <translation>解析済みテーブルを消去できませんでした：%1。</translation>
    </message>
    <message>
        <source>This table has no board that is early enough for a test.</source>
        <translation>このテーブルには、テストに使える序盤の盤面がありません。</translation>
    </message>
    <message>
        <source>That would shift a wall.</source>
        <translation>その手では壁が動いてしまいます。</translation>
    </message>
    <message>
        <source>That move is not graded: the board is too near the limits of the table.</source>
        <translation>盤面がテーブルの限界に近いため、この手は評価しません。</translation>
    </message>
    <message>
        <source>Another table is being solved. Wait for it, or cancel it.</source>
        <translation>別のテーブルを計算中です。終わるのを待つか、キャンセルしてください。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::FilesController</name>
    <message>
        <source>Code copied. A friend who pastes it gets the same tiles.</source>
        <translation>コードをコピーしました。貼り付けた友達にも同じタイルが出ます。</translation>
    </message>
    <message>
        <source>Board copied.</source>
        <translation>盤面をコピーしました。</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>画像をコピーしました。</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
        <source>Cannot read that text: %1</source>
        <translation>テキストを読み込めません：%1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 を開けません：%2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>その日のあなたのゲームです。</translation>
    </message>
    <message>
        <source>Brought over a best of %1 for %2.</source>
        <translation>%2のベスト %1 を取り込みました。</translation>
    </message>
    <message>
        <source>Count %1 toward your best for %2?</source>
        <translation>%1 を%2のベストに含めますか？</translation>
    </message>
    <message>
        <source>Bring over</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Your game and scores are here now.</source>
        <translation>ゲームとスコアを取り込みました。</translation>
    </message>
    <message>
        <source>Bring your game and scores over from %1?</source>
        <translation>%1 からゲームとスコアを取り込みますか？</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>取り込まない</translation>
    </message>
    <message>
        <source>Twenty48 games</source>
        <translation>Twenty48 の棋譜</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>スプレッドシート</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 を保存できません：%2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>結果をコピーしました。</translation>
    </message>
    <message>
        <source>That form has no room for a board of this size, or for tiles this large.</source>
        <translation>この形式では、この大きさの盤面やタイルを表せません。</translation>
    </message>
    <message>
        <source>Race me in Twenty48: copy all of this, and paste it there.</source>
        <translation>Twenty48 で対戦しよう。これを全部コピーして、ゲームに貼り付けてください。</translation>
    </message>
    <message>
        <source>Game copied. A friend who pastes it can race you.</source>
        <translation>ゲームをコピーしました。貼り付けた友だちはあなたと対戦できます。</translation>
    </message>
    <message>
        <source>a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed</source>
        <translation>対戦には、1～%1 手で、タイルがすべて同じシードから出た Twenty48 の記録が必要です</translation>
    </message>
    <message>
        <source>A game to beat: %1</source>
        <extracomment>%1 names the rules, such as &quot;Classic · 4 × 4&quot;.</extracomment>
        <translation>挑戦できるゲーム：%1</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>対戦する</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>With fours</source>
        <translation>4 ありで</translation>
    </message>
</context>
<context>
    <name>twenty48::app::GameSwitcher</name>
    <message>
        <source>Your last game is kept.</source>
        <translation>前のゲームは残っています。</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>そちらに戻る</translation>
    </message>
    <message>
        <source>You have seen these tiles before, so this game counts as assisted.</source>
        <translation>同じタイルの並びを見たことがあるため、このゲームはアシストありとして記録されます。</translation>
    </message>
    <message>
        <source>Your result stands. From here on it is practice.</source>
        <translation>結果は確定済みです。ここからは練習です。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln件のゲームを削除しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::LearnController</name>
    <message>
        <source>New to 2048?</source>
        <translation>2048は初めてですか？</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>レッスンを見る</translation>
    </message>
</context>
<context>
    <name>twenty48::app::NewGameController</name>
    <message>
        <source>Resume at %1</source>
        <translation>%1点から再開</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Any size and rules</source>
        <translation>サイズとルールを選ぶ</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>ベスト：%1</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
</context>
<context>
    <name>twenty48::app::PlayController</name>
    <message>
        <source>Undone.</source>
        <translation>元に戻しました。</translation>
    </message>
    <message>
        <source>Blocked.</source>
        <translation>動かせません。</translation>
    </message>
    <message>
        <source>With help, this game counts as assisted.</source>
        <translation>使うと、このゲームはアシストありになります。</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are missing, so its advice is weaker. Reinstalling restores them.</source>
        <translation>%1 用のコーチの重みデータがないため、助言が弱くなります。再インストールで直ります。</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.</source>
        <translation>%1 用のコーチの重みデータが壊れているため、助言が弱くなります。再インストールで直ります。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::RaceController</name>
    <message>
        <source>Your friend&apos;s game cannot be read. Open their file to race it again.</source>
        <translation>友だちのゲームを読み込めません。もう一度対戦するには、ファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>その日のあなたのゲームです。</translation>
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
        <translation>スプリントのリプレイと振り返りは、終了後にできます。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::SoundController</name>
    <message>
        <source>Sound is on.</source>
        <translation>サウンドをオンにしました。</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>サウンドをオフにしました。</translation>
    </message>
    <message>
        <source>Sound needs the SDL 2 library, which is not installed.</source>
        <translation>サウンドにはSDL 2ライブラリが必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>There is no sound device just now, so the game is silent.</source>
        <translation>オーディオ機器が見つからないため、音は鳴りません。</translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message>
        <source>The disk is full. Play on: everything is saved once there is room.</source>
        <translation>ディスクがいっぱいです。そのまま遊べます。空きができ次第すべて保存します。</translation>
    </message>
    <message>
        <source>Another program has locked your games. Play on: everything is saved once it lets go.</source>
        <translation>別のプログラムがゲームのデータをロックしています。そのまま遊べます。解除され次第すべて保存します。</translation>
    </message>
    <message>
        <source>The data folder cannot be read, so your games and your best may not show. Play on: nothing is lost.</source>
        <translation>データフォルダーを読み込めないため、ゲームやベストが表示されないことがあります。そのまま遊べます。何も失われません。</translation>
    </message>
    <message>
        <source>The data folder cannot be written. Play on: everything is saved once it can.</source>
        <translation>データフォルダーに書き込めません。そのまま遊べます。書き込めるようになり次第すべて保存します。</translation>
    </message>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>データが壊れていたため、%1 として退避しました。%Ln件のゲームを復元しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>データが見つかりませんでした。%Ln件のゲームを復元しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>データが別のコピーに置き換えられました。両方を統合しました（%Ln件のゲーム）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>別のファイルに保存されていた%Ln件のゲームを復元しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.</source>
        <translation>ゲームのデータは新しい Twenty48 のものなので、変更しません。ここで遊んだ分は別に保存します。</translation>
    </message>
    <message>
        <source>In this data folder each move has to wait for the disk. Nothing is lost.</source>
        <translation>このデータフォルダーでは一手ごとにディスクを待つ必要があります。データは失われません。</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>直近の手が保存されていません。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>このまま終了</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>The sliding tile game, with a coach. It never uses the network.</source>
        <translation>コーチ付きのスライドパズルです。ネットワークは一切使いません。</translation>
    </message>
    <message>
        <source>2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.</source>
        <translation>2048 の作者は Gabriele Cirulli です。Twenty48 は Qt %1 で作られています。</translation>
    </message>
    <message>
        <source>Your games are kept in</source>
        <translation>ゲームの保存先</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisBar</name>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>新しいタイル</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>new tile</comment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>The best</source>
        <comment>new tile</comment>
        <translation>最良</translation>
    </message>
    <message>
        <source>The worst</source>
        <comment>new tile</comment>
        <translation>最悪</translation>
    </message>
    <message>
        <source>By hand</source>
        <comment>new tile</comment>
        <translation>手動</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>盤面を編集</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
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
        <translation>解析</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>This position has no move.</source>
        <translation>この局面には動かせる手がありません。</translation>
    </message>
    <message>
        <source>Pick a value, then click cells.</source>
        <translation>値を選んでマスをクリックします。</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and 2 or 4.</source>
        <translation>マスをクリック、または矢印キーと2か4。</translation>
    </message>
    <message>
        <source>Copy as hex digits</source>
        <translation>16 進数でコピー</translation>
    </message>
    <message>
        <source>Copy as a 2048verse link</source>
        <translation>2048verse のリンクでコピー</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPanel</name>
    <message>
        <source>Coach plays</source>
        <translation>コーチが進める</translation>
    </message>
    <message>
        <source>The coach&apos;s level</source>
        <translation>コーチのレベル</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>level</comment>
        <translation>速い</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>level</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Deep</source>
        <comment>level</comment>
        <translation>深い</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>この変化を削除</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>The coach plays its own line from here</source>
        <translation>ここからコーチが自分の手順で進めます</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>この盤面から練習ゲームを始めます</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>%1 / %2手</translation>
    </message>
    <message>
        <source>Show the coach&apos;s values</source>
        <translation>コーチの評価値を表示</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardEditor</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell. Plus and minus change it, and Delete empties it.</source>
        <translation>矢印キーでマスを選びます。プラスとマイナスで値を変え、Delete で空にします。</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>盤面を空にする</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ColoursPage</name>
    <message>
        <source>Tile colours</source>
        <translation>タイルの色</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>すべて戻す</translation>
    </message>
    <message>
        <source>Your own colour for</source>
        <translation>色を変えるタイル</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>スペクトル</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>お菓子</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>This theme keeps its own tiles. The palettes are for the light and dark themes.</source>
        <translation>このテーマは専用のタイルを使います。パレットはライトとダークのテーマ用です。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::DailyPage</name>
    <message>
        <source>Streak</source>
        <translation>連続日数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>プレイ日数</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Beside your other dailies</source>
        <translation>ほかのデイリーとの比較</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>今日のゲームをプレイ</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>今から遊ぶ</translation>
    </message>
    <message>
        <source>This day</source>
        <translation>この日</translation>
    </message>
    <message>
        <source>Your average</source>
        <translation>あなたの平均</translation>
    </message>
    <message>
        <source>Best other day</source>
        <translation>ほかの日のベスト</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgameMenu</name>
    <message>
        <source>No endgame</source>
        <translation>エンドゲームなし</translation>
    </message>
    <message>
        <source>Clear the solved tables</source>
        <translation>解析済みテーブルを消去</translation>
    </message>
    <message>
        <source>toward %1</source>
        <extracomment>The tile that an endgame leads to.</extracomment>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>Walls from this board</source>
        <translation>この盤面の壁を使う</translation>
    </message>
    <message>
        <source>two equal walls touch, and would merge</source>
        <translation>同じ値の壁が隣り合っていて、合体してしまいます</translation>
    </message>
    <message>
        <source>sliding walls</source>
        <translation>可動壁</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message>
        <source>Solve the table</source>
        <translation>テーブルを解析</translation>
    </message>
    <message>
        <source>Test me again</source>
        <translation>もう一度テスト</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>テストを中止</translation>
    </message>
    <message>
        <source>Test me from here</source>
        <translation>ここからテスト</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Another endgame…</source>
        <translation>別のエンドゲーム…</translation>
    </message>
    <message>
        <source>Train an endgame…</source>
        <translation>エンドゲームを練習…</translation>
    </message>
    <message>
        <source>Test me from a random board</source>
        <translation>ランダムな盤面でテスト</translation>
    </message>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>ここでのミス %n 件を練習</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ExercisePage</name>
    <message>
        <source>Blocked.</source>
        <translation>動かせません。</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Enterキーで次へ進みます。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>%1に動かしましょう。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>元に戻しました。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is one or more whole phrases, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>印：%1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>惜しい</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Explorer</name>
    <message>
        <source>Blocked.</source>
        <translation>動かせません。</translation>
    </message>
    <message>
        <source>Place the new tile.</source>
        <translation>新しいタイルを置いてください。</translation>
    </message>
    <message>
        <source>Before move %1.</source>
        <translation>%1手目の前。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::FiguresView</name>
    <message>
        <source>exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>目安</translation>
    </message>
    <message>
        <source>The four moves</source>
        <translation>4つの手</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>動かせない</translation>
    </message>
    <message>
        <source>%1 is best: %2.</source>
        <extracomment>%1 is a direction; %2 is its value.</extracomment>
        <translation>最善は%1：%2。</translation>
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
        <translation>拡大</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>前のミス</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>How safe your board was</source>
        <translation>盤面の安全度</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GoalCard</name>
    <message>
        <source>Your goal for the next game</source>
        <translation>次のゲームの目標</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>パズル5問</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HintDisplay</name>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント：%1</translation>
    </message>
    <message>
        <source>Exact hint: %1</source>
        <translation>厳密なヒント：%1</translation>
    </message>
    <message>
        <source>%1 is the only move.</source>
        <translation>動かせるのは%1だけです。</translation>
    </message>
    <message>
        <source>%1 will do: this early, no move is a mistake.</source>
        <translation>%1で大丈夫です。序盤の今は、どの手もミスになりません。</translation>
    </message>
    <message>
        <source>Join equal tiles with the arrow keys or a swipe.</source>
        <translation>矢印キーかスワイプで同じ数を合体させよう。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryModel</name>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>最大タイル %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>正確さ%1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全ルール</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>アシストなし</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>新しい順</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>古い順</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Top tile</source>
        <translation>最大タイル</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>遊んだゲームはすべてここに残ります。</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>条件に合うゲームがありません。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to slide every tile that way. Two equal tiles that meet join into one, and a new tile appears after each move.</source>
        <translation>矢印キーかスワイプで、すべてのタイルがその方向に動きます。同じ数のタイルがぶつかると1つに合体し、1手ごとに新しいタイルが現れます。</translation>
    </message>
    <message>
        <source>Build 2048 to win, and go on for as long as a move is left.</source>
        <translation>2048 を作ればクリアです。動かせる限り続けられます。</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>上達のコツ</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner, and the next largest beside it along an edge. Use two directions most of the time, and a third when you must.</source>
        <translation>最大のタイルを角に置き、次に大きいタイルを辺に沿って隣に並べましょう。普段は2方向だけを使い、必要なときだけ3つ目を使います。</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>記録は消えません</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A new game puts the old one in the history, where you can resume or replay it.</source>
        <translation>1手ごとに保存されます。新しいゲームを始めると前のゲームは履歴に残り、再開やリプレイができます。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Ask for a hint at any time, and review a game to see where it turned. Your best counts the score up to your first undo, hint or autoplay; a score with help is kept apart.</source>
        <translation>ヒントはいつでも使えます。振り返りでは勝負の分かれ目がわかります。ベストになるのは、元に戻す・ヒント・自動プレイを初めて使うまでのスコアです。アシストありのスコアは別に記録されます。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Short lessons, from the first merge to 2048</source>
        <translation>最初の合体から2048までの短いレッスン</translation>
    </message>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>終えたレッスン：%1 / %2</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>レッスン%1を始める</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>レッスン%1を続ける</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>上級者向け</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LessonPage</name>
    <message>
        <source>Show me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>レッスン %1 / %2</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>ステップ %1 / %2。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>ゲームで遊ぶ</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>レッスン完了</translation>
    </message>
    <message>
        <source>%1 is out of the corner, and a new tile has taken its place.</source>
        <translation>%1が角から外れ、新しいタイルに場所を取られました。</translation>
    </message>
    <message>
        <source>%1 is still out of its corner, and now a small tile is in the way.</source>
        <translation>%1は角に入らず、小さいタイルに角をふさがれました。</translation>
    </message>
    <message>
        <source>That lifts %1 off the bottom wall, and a new tile slips in under it.</source>
        <translation>%1が下の壁から浮き、その下に新しいタイルが入り込みました。</translation>
    </message>
    <message>
        <source>The anchor row still has a gap, so it can still slide.</source>
        <translation>土台の列に隙間が残り、まだ滑ってしまいます。</translation>
    </message>
    <message>
        <source>With this new tile, Up is the only move left.</source>
        <translation>この新しいタイルが出ると、上にしか動かせません。</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge, and still take up two cells.</source>
        <translation>二つの%1は合体せず、二マスを使ったままです。</translation>
    </message>
    <message>
        <source>The two %1 tiles are not lined up, so the next move cannot merge them.</source>
        <translation>二つの%1が並んでいないので、次の手で合体できません。</translation>
    </message>
    <message>
        <source>Now %1 lies on top of the %2, which is hard to reach there.</source>
        <translation>%1が%2の上に乗り、届きにくくなりました。</translation>
    </message>
    <message>
        <source>With this new tile nothing can move, and the game is over.</source>
        <translation>この新しいタイルが出ると何も動かせず、ゲームオーバーです。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LineList</name>
    <message>
        <source>Lines</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>%1 at move %2</source>
        <translation>%2手目で%1</translation>
    </message>
    <message>
        <source>game</source>
        <translation>本譜</translation>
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
        <translation>自己ベスト（スプリントのみ）</translation>
    </message>
    <message>
        <source>Your best, in any game</source>
        <translation>自己ベスト（すべてのゲーム）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>コンピューター レベル %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>ライバル</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayBar</name>
    <message>
        <source>Autoplay speed</source>
        <translation>自動プレイの速さ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayHeader</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>初めての%1</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1手/秒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>残り %Ln 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayPage</name>
    <message>
        <source>Paused: go on</source>
        <translation>一時停止中：再開</translation>
    </message>
    <message>
        <source>Paused. An arrow key goes on.</source>
        <translation>一時停止中。矢印キーで再開します。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Colour-blind</source>
        <translation>色覚サポート</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>時計を表示する</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Show direction buttons</source>
        <translation>方向ボタンを表示する</translation>
    </message>
    <message>
        <source>A held key keeps moving</source>
        <translation>キーの長押しで動かし続ける</translation>
    </message>
    <message>
        <source>Reverse trackpad swipes</source>
        <translation>タッチパッドのスワイプを反転する</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>キーを変更</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>英語以外の言語はモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Warn me after a blunder, or when I give away my corner</source>
        <translation>大悪手の後や角を手放したときに知らせる</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>効果音を鳴らす</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Choose colours</source>
        <translation>色を選ぶ</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Hide the rival until the end</source>
        <translation>終了までライバルを隠す</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PuzzlePage</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>パズルを探しています…</translation>
    </message>
    <message>
        <source>The coach could not make a puzzle. Its data may be missing; installing the game again restores it.</source>
        <translation>コーチがパズルを作れませんでした。データが見つからない可能性があります。ゲームを再インストールすると元に戻ります。</translation>
    </message>
    <message>
        <source>You once went wrong here. Find the best move, and play it.</source>
        <translation>以前ここで間違えました。最善手を見つけて動かしてください。</translation>
    </message>
    <message>
        <source>You missed this one before. Find the best move, and play it.</source>
        <translation>以前間違えたパズルです。最善手を見つけて動かしてください。</translation>
    </message>
    <message>
        <source>Find the best move, and play it.</source>
        <translation>最善手を見つけて動かしてください。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>もう5問</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2問中%1問正解</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>That ends the set: you solved %1 of %2.</source>
        <translation>これで終了です。%2問中%1問正解しました。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>That was your last mistake in this endgame.</source>
        <translation>このエンドゲームのミスはこれで最後です。</translation>
    </message>
    <message>
        <source>You once went wrong in this endgame. Find the move with the best chance to build %1.</source>
        <translation>以前このエンドゲームで間違えました。%1 を作れる確率が最も高い手を探してください。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>%1 / %2手</translation>
    </message>
    <message>
        <source>last position</source>
        <translation>最終局面</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>あなたの手：%1</translation>
    </message>
    <message>
        <source>%1 was better</source>
        <translation>よりよい手：%1</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>両方を見る</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Plays your move, and then the better one</source>
        <translation>あなたの手と、よりよい手を順に再生します</translation>
    </message>
    <message>
        <source>This is the last position.</source>
        <translation>これが最終局面です。</translation>
    </message>
    <message>
        <source>The new tile did the harm.</source>
        <translation>原因は新しいタイルでした。</translation>
    </message>
    <message>
        <source>Graded by an endgame table.</source>
        <translation>エンドゲームのテーブルによる評価です。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1点</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>リード</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RetryPage</name>
    <message>
        <source>Try it again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>In the game you played %1. Play on from here: the coach grades each move.</source>
        <translation>本番では%1に動かしました。ここから続けてください。コーチが1手ずつ評価します。</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>振り返りに戻る</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>%1手目から</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>もう動かせません。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReviewPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>A strict game can be reviewed once it is over.</source>
        <translation>厳格なゲームは終了後に振り返れます。</translation>
    </message>
    <message>
        <source>The coach can grade each move and show where the game turned.</source>
        <translation>コーチが1手ずつ評価し、勝負の分かれ目を示します。</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>評価済み：%1 / %2手</translation>
    </message>
    <message>
        <source>I played this game: count it in my level, habits and puzzles</source>
        <translation>自分のゲームとして、腕前・癖・パズルに含める</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>この盤面から練習ゲームを始めます</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Moments to look at</source>
        <translation>見直したい場面</translation>
    </message>
    <message>
        <source>Luck of the new tiles: %1</source>
        <translation>新しいタイルの運：%1</translation>
    </message>
    <message>
        <source>An unlucky tile</source>
        <translation>不運なタイル</translation>
    </message>
    <message>
        <source>Endgames to train</source>
        <translation>練習できるエンドゲーム</translation>
    </message>
    <message>
        <source>Solve its table to grade it</source>
        <translation>テーブルを解析すると評価できます</translation>
    </message>
    <message>
        <source>%1 of %2 moves graded</source>
        <translation>%2 手中 %1 手を評価</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RivalView</name>
    <message>
        <source>%1, at the end: %2</source>
        <extracomment>%1 is a rival, such as &quot;Level 2&quot; or &quot;Your best&quot;; %2 is its score.</extracomment>
        <translation>%1（最終）：%2</translation>
    </message>
    <message>
        <source>%1, at this point: %2</source>
        <translation>%1（この時点）：%2</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>You lead by %1</source>
        <translation>%1 点リード</translation>
    </message>
    <message>
        <source>You trail by %1</source>
        <translation>%1 点ビハインド</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>あなたがリードしました。</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>ライバルがリードしました。</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RulesPage</name>
    <message>
        <source>Custom game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>目標のタイル</translation>
    </message>
    <message>
        <source>New tiles a move</source>
        <translation>1手ごとの新しいタイル</translation>
    </message>
    <message>
        <source>Percent of new tiles that are 4</source>
        <translation>新しいタイルが4になる割合（%）</translation>
    </message>
    <message>
        <source>A merge scores</source>
        <translation>合体の得点</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>タイルの値</translation>
    </message>
    <message>
        <source>5 points</source>
        <translation>5点</translation>
    </message>
    <message>
        <source>Each set of rules has its own game in progress and its own best.</source>
        <translation>ルールごとに、プレイ中のゲームとベストが別々に残ります。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Strict: no undo, hints or autoplay</source>
        <translation>厳格：元に戻す・ヒント・自動プレイなし</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ShortcutsPage</name>
    <message>
        <source>Press a key…</source>
        <translation>キーを押してください…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>ショートカットキー</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>クリックするとキーを変更できます。</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>固定のキー</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>動かす</translation>
    </message>
    <message>
        <source>Keypad 4, 6, 8, 2</source>
        <translation>テンキー 4、6、8、2</translation>
    </message>
    <message>
        <source>Read a row aloud</source>
        <translation>行を読み上げる</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>リプレイ中</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>1手ずつ</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>キーを初期設定に戻す</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 を「%2」から外しました。</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>両方を見る</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::SplitsView</name>
    <message>
        <source>Clock paused</source>
        <translation>計時は中断済み</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>中断あり</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>アシストあり</translation>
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
        <translation>ルール</translation>
    </message>
    <message>
        <source>Export every game as CSV…</source>
        <translation>すべてのゲームを CSV に書き出す…</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>アシストありのゲームを含める</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Assisted best</source>
        <translation>アシスト時ベスト</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>スコアの推移</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>タイルごとの到達率</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>正確さの推移</translation>
    </message>
    <message>
        <source>Fewest moves to each tile, unaided</source>
        <translation>各タイルまでの最少手数（アシストなし）</translation>
    </message>
    <message>
        <source>Fastest time to each tile, unaided</source>
        <translation>各タイルまでの最短時間（アシストなし）</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>デイリー連続記録：%Ln日</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game under these rules to see it here.</source>
        <translation>このルールで遊ぶと、ここに表示されます。</translation>
    </message>
    <message>
        <source>Review a game to see its accuracy here.</source>
        <translation>ゲームを振り返ると、正確さがここに表示されます。</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>終了したゲーム</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>あなたの腕前</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>最近の正確さ</translation>
    </message>
    <message>
        <source>Finish a longer game under these rules, and the coach will show your level here.</source>
        <translation>このルールで長めのゲームを終えると、ここにレベルが表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>直近%Lnゲームから判断しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Transport</name>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Bookmark this move</source>
        <translation>この手にしおりを付ける</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
</TS>
