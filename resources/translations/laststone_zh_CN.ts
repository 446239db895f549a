<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Last Stone</source>
        <translation>关于 Last Stone</translation>
    </message>
    <message>
        <source>Made with Qt {qt} (under the GNU LGPL), Python, NumPy and the Inter typeface.</source>
        <translation>使用 Qt {qt}（遵循 GNU LGPL）、Python、NumPy 和 Inter 字体制作。</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本 {version}</translation>
    </message>
    <message>
        <source>Play take-away games, see their losing positions, and learn why.</source>
        <translation>玩取石子游戏，看清必败态，弄懂其中的道理。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>AnalysisCard</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>开始计算</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>和朋友对战</translation>
    </message>
    <message>
        <source>The computer does not guess, so it cannot play from here.</source>
        <translation>电脑不会乱猜，所以无法从这里接着下。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Not worked out</source>
        <translation>尚未算出</translation>
    </message>
    <message>
        <source>Working out this game…</source>
        <translation>正在计算这个游戏…</translation>
    </message>
</context>
<context>
    <name>AnswerManyDialog</name>
    <message>
        <source>Answer many</source>
        <translation>批量求解</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Play this row</source>
        <translation>玩这一行</translation>
    </message>
    <message>
        <source>One number a line: {size} n</source>
        <translation>每行一个数：{size} n</translation>
    </message>
    <message>
        <source>A count, then that many numbers</source>
        <translation>先是个数，再是各个数</translation>
    </message>
    <message>
        <source>Pairs: {size} n, and k</source>
        <translation>每行两个数：{size} n 和 k</translation>
    </message>
    <message>
        <source>Several piles a line</source>
        <translation>每行多堆</translation>
    </message>
    <message>
        <source>Several piles, with counts</source>
        <translation>多堆，带个数</translation>
    </message>
    <message>
        <source>What the queries are</source>
        <translation>询问的格式</translation>
    </message>
    <message>
        <source>The last move loses.</source>
        <translation>走最后一步者输。</translation>
    </message>
    <message>
        <source>The last move wins.</source>
        <translation>走最后一步者赢。</translation>
    </message>
    <message>
        <source>Moves of {takes}. {ending}</source>
        <translation>每步可走 {takes}。{ending}</translation>
    </message>
    <message>
        <source>Queries: {total}. The first player wins {wins}, the second {losses}.</source>
        <translation>共 {total} 个询问：先手胜 {wins} 个，后手胜 {losses} 个。</translation>
    </message>
    <message>
        <source>Not known: {count}.</source>
        <translation>未知：{count} 个。</translation>
    </message>
    <message>
        <source>If that is not what you meant, choose another form in the list on the left.</source>
        <translation>如果这不是你的本意，请在左边的列表中另选一种格式。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Open queries</source>
        <translation>打开询问文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save answers</source>
        <translation>保存答案</translation>
    </message>
</context>
<context>
    <name>AnswerTable</name>
    <message>
        <source>Piles</source>
        <translation>各堆</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>How</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>◆ Second player</source>
        <translation>◆ 后手</translation>
    </message>
    <message>
        <source>No winning move.</source>
        <translation>没有必胜走法。</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>There is no move to make.</source>
        <translation>无步可走。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Save for a class</source>
        <translation>保存为课堂对局</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Reasons: Why? and the review</source>
        <translation>讲解：“为什么？”和复盘</translation>
    </message>
    <message>
        <source>Marks on the losing positions</source>
        <translation>必败态的标记</translation>
    </message>
    <message>
        <source>Explore, and the other tools that give answers</source>
        <translation>“探索”以及其他会给出答案的工具</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The file opens as a fresh game. {rules} Opponent: {opponent}.</source>
        <translation>文件打开后是一局新游戏。{rules}对手：{opponent}。</translation>
    </message>
    <message>
        <source>Hide while it is in use</source>
        <translation>使用时隐藏</translation>
    </message>
    <message>
        <source>This is not a lock: a pupil can leave the class game.</source>
        <translation>这不是锁定：学生可以退出课堂对局。</translation>
    </message>
</context>
<context>
    <name>ComputerBar</name>
    <message>
        <source>Play on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Let the computer move</source>
        <translation>让电脑走</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Last Stone met an error and has to close. Installing it again may help.</source>
        <translation>Last Stone 遇到错误，必须关闭。重新安装也许能解决。</translation>
    </message>
    <message>
        <source>It was not your fault, and you can carry on. If anything looks odd, restart Last Stone.</source>
        <translation>这不是你的错，你可以继续使用。如果有异常，请重新启动 Last Stone。</translation>
    </message>
    <message>
        <source>Nothing has been sent anywhere. The details are in {file}</source>
        <translation>没有向任何地方发送信息。详情见 {file}</translation>
    </message>
    <message>
        <source>Nothing has been sent anywhere. The details could not be saved.</source>
        <translation>没有向任何地方发送信息。详情未能保存。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>Play on, but your work is not being kept for next time. {cause}</source>
        <translation>可以继续玩，但你的进度无法保存到下次。{cause}</translation>
    </message>
    <message>
        <source>The folder “{name}” cannot be written to.</source>
        <translation>无法写入文件夹“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” was left alone. {cause}</source>
        <translation>未改动“{name}”。{cause}</translation>
    </message>
    <message>
        <source>“{name}” was set aside. {cause}</source>
        <translation>已把“{name}”另存到一旁。{cause}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message>
        <source>Last Stone games (*.laststone)</source>
        <translation>Last Stone 对局 (*.laststone)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>“{name}” was not opened. {cause}</source>
        <translation>未能打开“{name}”。{cause}</translation>
    </message>
    <message>
        <source>The game code was not opened. {cause}</source>
        <translation>未能打开对局代码。{cause}</translation>
    </message>
    <message>
        <source>This game is too long for a code. Save it as a file instead.</source>
        <translation>这局太长，无法写成代码。请保存为文件。</translation>
    </message>
    <message>
        <source>Copied {code}</source>
        <translation>已复制 {code}</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Save for a class</source>
        <translation>保存为课堂对局</translation>
    </message>
    <message>
        <source>The game was not saved. {cause}</source>
        <translation>对局未保存。{cause}</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>已保存为“{name}”。</translation>
    </message>
</context>
<context>
    <name>ExerciseArea</name>
    <message>
        <source>Go first</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Go second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>There is no winning move</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>Check my marks</source>
        <translation>检查我的标记</translation>
    </message>
    <message>
        <source>Click a button, or press 1 to go first and 2 to go second.</source>
        <translation>点击按钮，或按 1 选先手、按 2 选后手。</translation>
    </message>
    <message>
        <source>Click a cell to mark or clear it, or use the arrow keys and Space. Enter checks your marks.</source>
        <translation>点击格子来标记或取消，也可以用方向键和空格键。按回车检查标记。</translation>
    </message>
    <message>
        <source>No exercises</source>
        <translation>没有题目</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>{position} Number {pile} is selected.</source>
        <translation>{position}已选中第 {pile} 个。</translation>
    </message>
    <message>
        <source>The right marks. A cross shows a cell that you missed or marked by mistake.</source>
        <translation>正确的标记。叉号表示漏标或标错的格子。</translation>
    </message>
</context>
<context>
    <name>Explore</name>
    <message>
        <source>{title} (misère)</source>
        <translation>{title}（反常）</translation>
    </message>
    <message>
        <source>With this k, the takes make no game.</source>
        <translation>k 取这个值时，不能构成游戏。</translation>
    </message>
</context>
<context>
    <name>ExploreTab</name>
    <message>
        <source>Work it out</source>
        <translation>逐步推算</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Losing remainders</source>
        <translation>必败余数</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Save as a &amp;PNG picture…</source>
        <translation>保存为 PNG 图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as an &amp;SVG drawing…</source>
        <translation>保存为 SVG 图形(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as a P&amp;DF page…</source>
        <translation>保存为 PDF 页面(&amp;D)…</translation>
    </message>
    <message>
        <source>Save the data as CS&amp;V…</source>
        <translation>把数据保存为 CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the d&amp;ata</source>
        <translation>复制数据(&amp;A)</translation>
    </message>
    <message>
        <source>{name} files (*.{ending})</source>
        <translation>{name} 文件 (*.{ending})</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>FeedbackCard</name>
    <message>
        <source>Reason</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>{result}. {reason}</source>
        <translation>{result}。{reason}</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对了</translation>
    </message>
    <message>
        <source>Right: level {level} done</source>
        <translation>答对了：完成第 {level} 级</translation>
    </message>
    <message>
        <source>How to answer</source>
        <translation>如何作答</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Its name or its folder&apos;s is not valid text. Save it under another name.</source>
        <translation>它或其文件夹的名称不是有效的文本。请用其他名称保存。</translation>
    </message>
    <message>
        <source>“{name}” could not be written: {cause}</source>
        <translation>无法写入“{name}”：{cause}</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>文件不能使用这个名称。</translation>
    </message>
    <message>
        <source>“{name}” could not be read: {cause}</source>
        <translation>无法读取“{name}”：{cause}</translation>
    </message>
    <message>
        <source>“{name}” is larger than the limit of {limit} MiB.</source>
        <translation>“{name}”超过了 {limit} MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>ForgetDialog</name>
    <message>
        <source>Forget everything</source>
        <translation>清除全部记录</translation>
    </message>
    <message>
        <source>This deletes the game in play, the names and score, practice progress, the settings and the list of recent files. Files that you saved yourself stay.</source>
        <translation>这将删除当前对局、名字和比分、练习进度、设置以及最近文件列表。你自己保存的文件会保留。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>GameForm</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>{count} piles: {sizes}. {rules}</source>
        <translation>共 {count} 堆：{sizes}。{rules}</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>losing remainders</source>
        <translation>必败余数</translation>
    </message>
</context>
<context>
    <name>GridCard</name>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Looking for a period…</source>
        <translation>正在寻找周期…</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Leave projector mode (Esc)</source>
        <translation>退出投影模式 (Esc)</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>各种游戏</translation>
    </message>
    <message>
        <source>Two players move in turn, and nobody may pass. You can change every number on the left.</source>
        <translation>两人轮流走，不能跳过。左边的每个数都可以修改。</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>怎样走</translation>
    </message>
    <message>
        <source>Click a stone to take it and all after it, or click the cell or number to move to.</source>
        <translation>点击一颗石子，就取走它和它后面的所有石子；或者点击要走到的格子或数。</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字键</translation>
    </message>
    <message>
        <source>Make that move. If takes go past 9, type one and press Enter.</source>
        <translation>走对应的一步。如果可取的数超过 9，请输入后按回车。</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Pick a pile and a move. Enter plays it.</source>
        <translation>选择一堆和一种走法，按回车确定。</translation>
    </message>
    <message>
        <source>Hint: first a nudge, then a winning move.</source>
        <translation>提示：先点拨一下，再给出必胜走法。</translation>
    </message>
    <message>
        <source>Show or hide the losing positions.</source>
        <translation>显示或隐藏必败态。</translation>
    </message>
    <message>
        <source>Why? Who wins from here, and how.</source>
        <translation>为什么？从这里谁能赢，怎样赢。</translation>
    </message>
    <message>
        <source>Losing positions</source>
        <translation>必败态</translation>
    </message>
    <message>
        <source>A position is losing when whoever must move from it loses against perfect play. From any other position, some move leads to a losing one. Find that move, every turn, and you win.</source>
        <translation>如果对手不犯错，轮到谁走谁就输，这样的局面叫必败态。从其他任何局面出发，总有一步能走到必败态。每次都找到这一步，你就赢了。</translation>
    </message>
    <message>
        <source>Learning more</source>
        <translation>继续学习</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Charts of the losing positions, and a test of your own rule.</source>
        <translation>查看必败态的图表，检验你自己的规律。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Exercises that get harder, each with its reason.</source>
        <translation>逐渐变难的题目，每题都有讲解。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>After a game, click a move to see whether it missed a win.</source>
        <translation>对局结束后，点击某一步，看看它是否错失了胜机。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Moves at random until it sees a win at the very end.</source>
        <translation>随机地走，直到最后才看得出胜机。</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Plays perfectly for about the last three rounds.</source>
        <translation>大约在最后三个回合里不犯错。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Never misses a win. It can be beaten only from a winning start.</source>
        <translation>从不错失胜机。只有从必胜态开始才能赢它。</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Numbers go up to 10^100, and may be typed like 1,000,000 or 1e6 or 10^9+7.</source>
        <translation>数最大可到 10^100，可以写成 1,000,000、1e6 或 10^9+7。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>可取数量</translation>
    </message>
    <message>
        <source>Your rule, in Explore</source>
        <translation>你的规律（在“探索”中）</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>各堆</translation>
    </message>
    <message>
        <source>Up to 8 sizes, such as 3, 4, 5. In lists, a comma always separates.</source>
        <translation>最多 8 堆，例如 3, 4, 5。在列表中，逗号总是分隔符。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>简体中文（机器翻译）</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Losing</source>
        <translation>必败</translation>
    </message>
    <message>
        <source>Losing for whoever must move</source>
        <translation>轮到谁走谁就输</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>必胜</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>尚未标记</translation>
    </message>
    <message>
        <source>Before the period</source>
        <translation>周期之前</translation>
    </message>
    <message>
        <source>Before the pattern starts to repeat</source>
        <translation>规律开始重复之前</translation>
    </message>
    <message>
        <source>Your rule fails</source>
        <translation>你的规律不成立</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Being worked out</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>{name}: the least number that is not the value of a position one move away</source>
        <translation>{name}：一步能到达的各局面的值中，没有出现的最小自然数</translation>
    </message>
    <message>
        <source>Nim value</source>
        <translation>Nim 值</translation>
    </message>
    <message>
        <source>Nim value, {least} to {top}</source>
        <translation>Nim 值，{least} 到 {top}</translation>
    </message>
    <message>
        <source>Nim value, {least} to {top} or more</source>
        <translation>Nim 值，{least} 到 {top} 及以上</translation>
    </message>
</context>
<context>
    <name>LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>许可证全文</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Play</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>To play another game, leave the class game first.</source>
        <translation>要玩别的游戏，请先退出课堂对局。</translation>
    </message>
</context>
<context>
    <name>MarkGrid</name>
    <message>
        <source>Cells to mark</source>
        <translation>待标记的格子</translation>
    </message>
    <message>
        <source>{cell}, marked by mistake.</source>
        <translation>{cell}，标错了。</translation>
    </message>
    <message>
        <source>{cell}, missed.</source>
        <translation>{cell}，漏标了。</translation>
    </message>
    <message>
        <source>{cell}, marked.</source>
        <translation>{cell}，已标记。</translation>
    </message>
    <message>
        <source>{cell}, not marked.</source>
        <translation>{cell}，未标记。</translation>
    </message>
    <message>
        <source>{here} Marks: {marks}.</source>
        <translation>{here}已标记：{marks}。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Projector mode</source>
        <translation>投影模式(&amp;P)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>语言 / Language(&amp;N)</translation>
    </message>
    <message>
        <source>Print a &amp;worksheet…</source>
        <translation>打印练习纸(&amp;W)…</translation>
    </message>
    <message>
        <source>Answer &amp;many…</source>
        <translation>批量求解(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;About Last Stone</source>
        <translation>关于 Last Stone(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Forget everything…</source>
        <translation>清除全部记录(&amp;F)…</translation>
    </message>
    <message>
        <source>Names and &amp;score…</source>
        <translation>名字和比分(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save for a c&amp;lass…</source>
        <translation>保存为课堂对局(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Copy game code</source>
        <translation>复制对局代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste game code</source>
        <translation>粘贴对局代码(&amp;P)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>还没有文件</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MoveBar</name>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>No moves yet.</source>
        <translation>还没有人走。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法记录</translation>
    </message>
</context>
<context>
    <name>MoveRows</name>
    <message>
        <source>Moves</source>
        <translation>走法记录</translation>
    </message>
</context>
<context>
    <name>NimColumns</name>
    <message>
        <source>Nim value {value}, in binary {bits}.</source>
        <translation>Nim 值 {value}，二进制为 {bits}。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Number of 1s</source>
        <translation>1 的个数</translation>
    </message>
    <message>
        <source>Pile {number}</source>
        <translation>第 {number} 堆</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>One less</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
</context>
<context>
    <name>Persistence</name>
    <message>
        <source>Here is the game that you left.</source>
        <translation>这是你上次没下完的对局。</translation>
    </message>
    <message>
        <source>These could not be deleted: {names}</source>
        <translation>以下文件无法删除：{names}</translation>
    </message>
    <message>
        <source>Everything has been forgotten.</source>
        <translation>已清除全部记录。</translation>
    </message>
</context>
<context>
    <name>PileDrawing</name>
    <message>
        <source>Pile {number}</source>
        <translation>第 {number} 堆</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>还有 {count} 颗</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>还有 {count} 颗</translation>
    </message>
    <message>
        <source>Take {take}, leave {left}</source>
        <translation>取 {take}，剩 {left}</translation>
    </message>
    <message>
        <source>Took {take}, left {left}</source>
        <translation>取了 {take}，剩 {left}</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Computer {number}</source>
        <translation>电脑 {number}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>另一个人</translation>
    </message>
    <message>
        <source>Watch {first} play {second}</source>
        <translation>观看：{first}对{second}</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>Winner: {player}</source>
        <translation>获胜：{player}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Computer’s turn</source>
        <translation>轮到电脑</translation>
    </message>
    <message>
        <source>{player} to move</source>
        <translation>轮到{player}</translation>
    </message>
    <message>
        <source>You can win</source>
        <translation>你能赢</translation>
    </message>
    <message>
        <source>The computer can win</source>
        <translation>电脑能赢</translation>
    </message>
    <message>
        <source>{player} can win</source>
        <translation>{player}能赢</translation>
    </message>
    <message>
        <source>{verdict}.</source>
        <translation>{verdict}。</translation>
    </message>
    <message>
        <source>{verdict} in one move.</source>
        <translation>{verdict}，只需一步。</translation>
    </message>
    <message>
        <source>{verdict} in {count} moves.</source>
        <translation>{verdict}，需要 {count} 步。</translation>
    </message>
    <message>
        <source>Press the space bar for the computer’s move.</source>
        <translation>按空格键让电脑走。</translation>
    </message>
    <message>
        <source>The computer ({level}) is thinking…</source>
        <translation>电脑（{level}）正在思考…</translation>
    </message>
    <message>
        <source>There is no move to make, so whoever starts wins.</source>
        <translation>无步可走，所以先手赢。</translation>
    </message>
    <message>
        <source>There is no move to make, so whoever starts loses.</source>
        <translation>无步可走，所以先手输。</translation>
    </message>
    <message>
        <source>This is a losing position.</source>
        <translation>这是必败态。</translation>
    </message>
    <message>
        <source>To reach a losing position: {move}</source>
        <translation>要走到必败态：{move}</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Bring back the last game</source>
        <translation>找回上一局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;view the moves</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;losing positions</source>
        <translation>显示必败态(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>为什么？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Computer waits for the space bar</source>
        <translation>电脑等按空格键再走(&amp;C)</translation>
    </message>
</context>
<context>
    <name>PlayController</name>
    <message>
        <source>This is an earlier position. Try again from here, or go back to the game.</source>
        <translation>这是之前的局面。可以从这里重下，或返回对局。</translation>
    </message>
    <message>
        <source>Wait for the computer to move.</source>
        <translation>请等电脑走完。</translation>
    </message>
    <message>
        <source>{nudge} Press Hint again for the move.</source>
        <translation>{nudge}再按一次“提示”可看走法。</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Names and score</source>
        <translation>名字和比分</translation>
    </message>
    <message>
        <source>Reset the score</source>
        <translation>比分清零</translation>
    </message>
    <message>
        <source>First player or team</source>
        <translation>第一位玩家或队伍</translation>
    </message>
    <message>
        <source>Second player or team</source>
        <translation>第二位玩家或队伍</translation>
    </message>
</context>
<context>
    <name>PractiseTab</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Each exercise has its own starting position.</source>
        <translation>每道题都有自己的起始局面。</translation>
    </message>
    <message>
        <source>Forget your progress in this game, and go back to level 1?</source>
        <translation>清除这个游戏的进度，回到第 1 级吗？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>All {count} levels done</source>
        <translation>已完成全部 {count} 级</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>第 {level} 级，共 {count} 级</translation>
    </message>
    <message>
        <source>Right answers: {right} of {answered}</source>
        <translation>答对 {right} 题，共答 {answered} 题</translation>
    </message>
    <message>
        <source>{steps} right answers finish a level.</source>
        <translation>答对 {steps} 题即可完成一级。</translation>
    </message>
</context>
<context>
    <name>QueryBox</name>
    <message>
        <source>Queries</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Reading {name}. Type or paste here to replace it.</source>
        <translation>正在读取{name}。在此输入或粘贴即可替换。</translation>
    </message>
    <message>
        <source>the pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Type or paste a judge’s input, or columns from a spreadsheet.</source>
        <translation>输入或粘贴评测题的输入数据，或电子表格中的列。</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>Another window is using “{name}”.</source>
        <translation>另一个窗口正在使用“{name}”。</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Swap who starts</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Next level: {level}</source>
        <translation>下一难度：{level}</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review: one missed win</source>
        <translation>复盘：错失 1 次胜机</translation>
    </message>
    <message>
        <source>Review: {count} missed wins</source>
        <translation>复盘：错失 {count} 次胜机</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Earlier move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Later move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>从这里重下</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>Losing exactly when</source>
        <translation>必败当且仅当</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The last position to check</source>
        <translation>检验到的最后一个局面</translation>
    </message>
    <message>
        <source>Play from there</source>
        <translation>从那里开始玩</translation>
    </message>
    <message>
        <source>Test your rule</source>
        <translation>检验你的规律</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>检验到</translation>
    </message>
    <message>
        <source>such as {rule}</source>
        <translation>例如 {rule}</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Checking: {percent}%</source>
        <translation>正在检验：{percent}%</translation>
    </message>
    <message>
        <source>a and b are the two piles. Use + − * ^ div mod, = ≠ &lt; &gt;, in {0, 3}, and, or, not.</source>
        <translation>a 和 b 是两堆的大小。可用 + − * ^ div mod, = ≠ &lt; &gt;, in {0, 3}, and, or, not。</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Your changes apply when you press New game.</source>
        <translation>按“新游戏”后，修改才会生效。</translation>
    </message>
    <message>
        <source>Bring back the last game</source>
        <translation>找回上一局</translation>
    </message>
    <message>
        <source>A class game: the rules and the opponent are set.</source>
        <translation>课堂对局：规则和对手已固定。</translation>
    </message>
    <message>
        <source>Leave the class game</source>
        <translation>退出课堂对局</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>先手</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>One row for each k</source>
        <translation>每个 k 一行</translation>
    </message>
    <message>
        <source>Two piles</source>
        <translation>两堆</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>可取数量</translation>
    </message>
    <message>
        <source>Values of k</source>
        <translation>k 的取值</translation>
    </message>
    <message>
        <source>Use the period</source>
        <translation>按周期排列</translation>
    </message>
    <message>
        <source>Row width</source>
        <translation>每行格数</translation>
    </message>
    <message>
        <source>Win or lose</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Nim value</source>
        <translation>Nim 值</translation>
    </message>
    <message>
        <source>Go to position</source>
        <translation>跳到局面</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>such as {position}</source>
        <translation>例如 {position}</translation>
    </message>
</context>
<context>
    <name>WalkCard</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show them all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play through</source>
        <translation>自动播放</translation>
    </message>
</context>
<context>
    <name>WarningBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>WhyBody</name>
    <message>
        <source>Still working it out…</source>
        <translation>仍在计算…</translation>
    </message>
    <message>
        <source>Who wins is not known.</source>
        <translation>不知道谁会赢。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>To be sure of winning from here, would you go first or second? Tick one.</source>
        <translation>要从这里稳赢，你选先手还是后手？请勾选一项。</translation>
    </message>
    <message>
        <source>It is your turn. Write a winning move, or “none” if there is none.</source>
        <translation>轮到你走。写出一种必胜走法；如果没有，就写“无”。</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Answer key: {title}</source>
        <translation>答案：{title}</translation>
    </message>
    <message>
        <source>Two players move in turn. {rules}</source>
        <translation>两人轮流走。{rules}</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Print a worksheet</source>
        <translation>打印练习纸</translation>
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
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Other exercises</source>
        <translation>换一组题</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Title or class (optional)</source>
        <translation>标题或班级（可选）</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>No worksheet can be made. {cause}</source>
        <translation>无法生成练习纸。{cause}</translation>
    </message>
    <message>
        <source>The answer key has a page of its own.</source>
        <translation>答案单独占一页。</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>已保存为“{name}”。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>The worksheet could not be printed. Try Save as PDF.</source>
        <translation>无法打印练习纸。请试试“保存为 PDF”。</translation>
    </message>
</context>
<context>
    <name>_Moves</name>
    <message>
        <source>{move} A missed win.</source>
        <translation>{move}错失胜机。</translation>
    </message>
</context>
<context>
    <name>_Steps</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Steps done: {done} of {all}.</source>
        <translation>已完成 {done} 步，共 {all} 步。</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>Stones</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>各堆</translation>
    </message>
    <message>
        <source>Take at most</source>
        <translation>每次最多取</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Add at most</source>
        <translation>每次最多加</translation>
    </message>
    <message>
        <source>Start cell</source>
        <translation>起始格</translation>
    </message>
    <message>
        <source>Long jump (k)</source>
        <translation>长跳 (k)</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>可取数量</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>胜负规则</translation>
    </message>
    <message>
        <source>Last move wins</source>
        <translation>走最后一步者赢</translation>
    </message>
    <message>
        <source>Last move loses (misère)</source>
        <translation>走最后一步者输（反常）</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>Stones in a pile</source>
        <translation>一堆石子</translation>
    </message>
    <message>
        <source>A chip on a strip</source>
        <translation>格子上的棋子</translation>
    </message>
    <message>
        <source>Last stone wins (Bash)</source>
        <translation>巴什博弈（取到最后者赢）</translation>
    </message>
    <message>
        <source>Last stone loses (misère Bash)</source>
        <translation>反巴什博弈（取到最后者输）</translation>
    </message>
    <message>
        <source>Count to 100</source>
        <translation>抢 100</translation>
    </message>
    <message>
        <source>1-2-K strip</source>
        <translation>1-2-K 走格子</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>尼姆游戏</translation>
    </message>
    <message>
        <source>Nim, last stone loses (misère)</source>
        <translation>反尼姆游戏（取到最后者输）</translation>
    </message>
    <message>
        <source>Subtract a square</source>
        <translation>取平方数</translation>
    </message>
    <message>
        <source>Subtract a prime</source>
        <translation>取质数</translation>
    </message>
    <message>
        <source>Got It (count to 23)</source>
        <translation>抢 23</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Go first: the player to move can win.</source>
        <translation>选先手：轮到走的一方能赢。</translation>
    </message>
    <message>
        <source>Go second. This is why going first loses.</source>
        <translation>选后手。先手会输的原因如下。</translation>
    </message>
    <message>
        <source>There is a winning move.</source>
        <translation>有必胜走法。</translation>
    </message>
    <message>
        <source>There is no winning move.</source>
        <translation>没有必胜走法。</translation>
    </message>
    <message>
        <source>Your move wins: “{yours}”</source>
        <translation>你的走法能赢：“{yours}”</translation>
    </message>
    <message>
        <source>You chose “{yours}” Your opponent wins with “{reply}”</source>
        <translation>你选了“{yours}”对手这样就能赢：“{reply}”</translation>
    </message>
    <message>
        <source>You chose “{yours}” That is the last move, and it loses.</source>
        <translation>你选了“{yours}”这是最后一步，所以输了。</translation>
    </message>
    <message>
        <source>You missed {cells}.</source>
        <translation>你漏标了 {cells}。</translation>
    </message>
    <message>
        <source>You marked {cells} by mistake.</source>
        <translation>你错标了 {cells}。</translation>
    </message>
    <message>
        <source>Every mark is in its place.</source>
        <translation>每个标记都对。</translation>
    </message>
    <message>
        <source>Whoever says {target} has won.</source>
        <translation>报出 {target} 的人已经赢了。</translation>
    </message>
    <message>
        <source>Suppose that it is your turn.</source>
        <translation>假设轮到你走。</translation>
    </message>
    <message>
        <source>{count} others</source>
        <translation>另外 {count} 个</translation>
    </message>
    <message>
        <source>First or second?</source>
        <translation>先手还是后手？</translation>
    </message>
    <message>
        <source>Find the winning move</source>
        <translation>找出必胜走法</translation>
    </message>
    <message>
        <source>Mark the numbers to say</source>
        <translation>标出该抢的数</translation>
    </message>
    <message>
        <source>Mark the losing positions</source>
        <translation>标出必败态</translation>
    </message>
    <message>
        <source>No number has been said yet.</source>
        <translation>还没有人报数。</translation>
    </message>
    <message>
        <source>The chip is on {sizes}.</source>
        <translation>棋子在第 {sizes} 格。</translation>
    </message>
    <message>
        <source>The chips are on {sizes}.</source>
        <translation>各棋子分别在 {sizes}。</translation>
    </message>
    <message>
        <source>The piles hold {sizes} stones.</source>
        <translation>各堆的石子数是 {sizes}。</translation>
    </message>
    <message>
        <source>Click a marked stone to leave a losing position.</source>
        <translation>点击带标记的石子，就能留下必败态。</translation>
    </message>
    <message>
        <source>Without a marked stone and those after it, the position is losing.</source>
        <translation>去掉一颗带标记的石子及它之后的石子，剩下的就是必败态。</translation>
    </message>
    <message>
        <source>There is one stone.</source>
        <translation>有一颗石子。</translation>
    </message>
    <message>
        <source>There are {sizes} stones.</source>
        <translation>有 {sizes} 颗石子。</translation>
    </message>
    <message>
        <source>To be sure of winning, would you go first or second from here?</source>
        <translation>要稳赢，从这里你选先手还是后手？</translation>
    </message>
    <message>
        <source>It is your turn. Make a winning move, or say that there is none.</source>
        <translation>轮到你走。走出必胜的一步，或者指出没有必胜走法。</translation>
    </message>
    <message>
        <source>From {first} to {last}, mark every number that makes you sure to win if you say it.</source>
        <translation>在 {first} 到 {last} 中，标出所有报出后就能稳赢的数。</translation>
    </message>
    <message>
        <source>From {first} to {last}, mark every position where the player who must move loses.</source>
        <translation>在 {first} 到 {last} 中，标出所有轮到谁走谁就输的局面。</translation>
    </message>
    <message>
        <source>{others} Add one more chip, on a cell from {first} to {last}. Mark every cell for which the player who must move loses.</source>
        <translation>{others}再在第 {first} 到 {last} 格中放一枚棋子。标出所有使轮到走的一方必败的格子。</translation>
    </message>
    <message>
        <source>{others} Add one more pile, of {first} to {last} stones. Mark every size for which the player who must move loses.</source>
        <translation>{others}再加一堆 {first} 到 {last} 颗的石子。标出所有使轮到走的一方必败的大小。</translation>
    </message>
    <message>
        <source>There is a pile of {size}.</source>
        <translation>有一堆 {size} 颗的石子。</translation>
    </message>
    <message>
        <source>This game allows no move, so it has no exercises.</source>
        <translation>这个游戏无步可走，所以没有题目。</translation>
    </message>
    <message>
        <source>The exercises stop at {top}: no quick rule was found for larger positions.</source>
        <translation>题目只到 {top}：对更大的局面没有找到快速的规律。</translation>
    </message>
    <message>
        <source>Who wins larger positions is not known, so the hardest levels are alike.</source>
        <translation>更大局面的胜负未知，所以最难的几级差不多。</translation>
    </message>
    <message>
        <source>The stored practice progress is damaged.</source>
        <translation>保存的练习进度已损坏。</translation>
    </message>
    <message>
        <source>Go first.</source>
        <translation>选先手。</translation>
    </message>
    <message>
        <source>Go second.</source>
        <translation>选后手。</translation>
    </message>
    <message>
        <source>There are {count} winning moves in all.</source>
        <translation>共有 {count} 种必胜走法。</translation>
    </message>
    <message>
        <source>{first} Or: {second}</source>
        <translation>{first}或者：{second}</translation>
    </message>
    <message>
        <source>That range is too large: one check covers at most {limit} positions.</source>
        <translation>范围太大：一次最多检验 {limit} 个局面。</translation>
    </message>
    <message>
        <source>That range is too large: one check covers at most {limit} values of k.</source>
        <translation>范围太大：一次最多检验 {limit} 个 k 值。</translation>
    </message>
    <message>
        <source>That range is too large for this game.</source>
        <translation>这个范围对这个游戏来说太大了。</translation>
    </message>
    <message>
        <source>At {place}: {cause}</source>
        <translation>在 {place} 处：{cause}</translation>
    </message>
    <message>
        <source>This must be at least 1.</source>
        <translation>至少要是 1。</translation>
    </message>
    <message>
        <source>Two piles, when a move is {takes}</source>
        <translation>两堆，每步可走 {takes}</translation>
    </message>
    <message>
        <source>Type two piles, such as 30, 1000.</source>
        <translation>请输入两堆的大小，例如 30, 1000。</translation>
    </message>
    <message>
        <source>The count ends at {target}.</source>
        <translation>报数到 {target} 为止。</translation>
    </message>
    <message>
        <source>Losing positions: {rules}</source>
        <translation>必败态：{rules}</translation>
    </message>
    <message>
        <source>{some} or one of {count} more</source>
        <translation>{some} 或其余 {count} 个之一</translation>
    </message>
    <message>
        <source>Losing exactly when n = {only}.</source>
        <translation>必败当且仅当 n = {only}。</translation>
    </message>
    <message>
        <source>Proof: from any larger position, one move goes straight there.</source>
        <translation>证明：从任何更大的局面，一步就能走到那里。</translation>
    </message>
    <message>
        <source>Proof: the window {first} matches the window {second}. No move is longer than {largest}, so a window settles the next position, and the match goes on for ever.</source>
        <translation>证明：区间 {first} 与区间 {second} 完全相同。每步都不超过 {largest}，所以一个区间就决定了下一个局面，于是会永远相同下去。</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} 到 {last}</translation>
    </message>
    <message>
        <source>The losing positions repeat every {period}.</source>
        <translation>必败态以 {period} 为周期重复。</translation>
    </message>
    <message>
        <source>From {start} on, the losing positions repeat every {period}.</source>
        <translation>从 {start} 起，必败态以 {period} 为周期重复。</translation>
    </message>
    <message>
        <source>From {start} on, losing exactly when n mod {period} = {remainders}.</source>
        <translation>从 {start} 起，必败当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>Losing exactly when n mod {period} = {remainders}.</source>
        <translation>必败当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>The count is too short for the pattern to set in.</source>
        <translation>目标数太小，规律还没有出现。</translation>
    </message>
    <message>
        <source>Up to {start}, the losing positions repeat every {period}.</source>
        <translation>到 {start} 为止，必败态以 {period} 为周期重复。</translation>
    </message>
    <message>
        <source>Up to {start}, losing exactly when n mod {period} = {remainders}.</source>
        <translation>到 {start} 为止，必败当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>Proof: divided by {period}, every move leaves remainder 1 or {largest}, so the game plays like the one with those two moves.</source>
        <translation>证明：每种走法除以 {period} 的余数都是 1 或 {largest}，所以它和只有这两种走法的游戏一样。</translation>
    </message>
    <message>
        <source>Proof: no move is a multiple of {period}, so each one changes the remainder, and a reply of at most {largest} can always change it back.</source>
        <translation>证明：没有一种走法是 {period} 的倍数，所以每一步都会改变余数，而对手总能用不超过 {largest} 的一步把它变回去。</translation>
    </message>
    <message>
        <source>A formula for these moves proves it for every position.</source>
        <translation>这组走法有公式，对所有局面都成立。</translation>
    </message>
    <message>
        <source>No period is proved.</source>
        <translation>没有证明出周期。</translation>
    </message>
    <message>
        <source>With no longest move, matching windows prove nothing.</source>
        <translation>走法没有上限，所以区间相同也不能证明什么。</translation>
    </message>
    <message>
        <source>A search of the positions up to {last} found no two windows that match.</source>
        <translation>搜索到局面 {last}，没有找到两个相同的区间。</translation>
    </message>
    <message>
        <source>The moves are too long for two windows to be compared.</source>
        <translation>步长太大，无法比较两个区间。</translation>
    </message>
    <message>
        <source>Positions up to {last} are worked out.</source>
        <translation>已算出 {last} 以内的局面。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>{place} is losing.</source>
        <translation>{place} 是必败态。</translation>
    </message>
    <message>
        <source>{place} is winning.</source>
        <translation>{place} 是必胜态。</translation>
    </message>
    <message>
        <source>{place} is losing, with nim value {value}.</source>
        <translation>{place} 是必败态，Nim 值为 {value}。</translation>
    </message>
    <message>
        <source>{place} is winning, with nim value {value}.</source>
        <translation>{place} 是必胜态，Nim 值为 {value}。</translation>
    </message>
    <message>
        <source>Every move leads to a winning position.</source>
        <translation>每种走法都会走到必胜态。</translation>
    </message>
    <message>
        <source>Every move leads to a winning position: {targets}.</source>
        <translation>每种走法都会走到必胜态：{targets}。</translation>
    </message>
    <message>
        <source>Take {take} from {name} and leave {left} there.</source>
        <translation>从 {name} 中取 {take}，剩 {left}。</translation>
    </message>
    <message>
        <source>Moves lead to {targets}.</source>
        <translation>可以走到 {targets}。</translation>
    </message>
    <message>
        <source>A winning move leaves {sizes}.</source>
        <translation>有一步必胜走法会留下 {sizes}。</translation>
    </message>
    <message>
        <source>No move is left: the other player made the last one, and lost.</source>
        <translation>无步可走：对方走了最后一步，所以对方输了。</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>无步可走。</translation>
    </message>
    <message>
        <source>Start where the game ends, at {number}, and work backwards.</source>
        <translation>从游戏的终点 {number} 开始，倒着推。</translation>
    </message>
    <message>
        <source>At {winning} no move is left. The other player made the last one, so that is winning.</source>
        <translation>在 {winning} 无步可走。最后一步是对方走的，所以是必胜态。</translation>
    </message>
    <message>
        <source>At {number} no move is left, so {number} is losing.</source>
        <translation>在 {number} 无步可走，所以 {number} 是必败态。</translation>
    </message>
    <message>
        <source>The next unmarked position is {number}. Every move from it leads to a winning one, so {number} is losing.</source>
        <translation>下一个未标记的局面是 {number}。从它出发，每一步都走到必胜态，所以 {number} 是必败态。</translation>
    </message>
    <message>
        <source>Whatever can reach {number} in one move is winning: {winning}.</source>
        <translation>凡是一步能走到 {number} 的都是必胜态：{winning}。</translation>
    </message>
    <message>
        <source>Every position as far as {number} is now marked.</source>
        <translation>到 {number} 为止的局面都已标记。</translation>
    </message>
    <message>
        <source>It fails first at {place}: your rule says winning, but it is losing.</source>
        <translation>第一个反例是 {place}：按你的规律是必胜，实际是必败。</translation>
    </message>
    <message>
        <source>It fails first at {place}: your rule says losing, but it is winning.</source>
        <translation>第一个反例是 {place}：按你的规律是必败，实际是必胜。</translation>
    </message>
    <message>
        <source>It holds for the range checked: a and b from 0 to {last}.</source>
        <translation>在检验的范围内成立：a 和 b 从 0 到 {last}。</translation>
    </message>
    <message>
        <source>It holds for the range checked: n from 0 to {last}.</source>
        <translation>在检验的范围内成立：n 从 0 到 {last}。</translation>
    </message>
    <message>
        <source>It holds for the range checked: n from 0 to {last}, and k from {low} to {high}.</source>
        <translation>在检验的范围内成立：n 从 0 到 {last}，k 从 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>It holds for the range checked: n from 0 to {last}, and k from {low} to {high} in steps of {step}.</source>
        <translation>在检验的范围内成立：n 从 0 到 {last}，k 从 {low} 到 {high}，步长 {step}。</translation>
    </message>
    <message>
        <source>Takes of {take} or more cannot be played in that range, so they are not tested.</source>
        <translation>在这个范围内无法取 {take} 或更多，所以这些走法未经检验。</translation>
    </message>
    <message>
        <source>It was made by a newer Last Stone (format {version}; this one reads up to {known}). Update the program to open it.</source>
        <translation>它来自更新版本的 Last Stone（格式 {version}；本版本最高能读 {known}）。请更新程序后再打开。</translation>
    </message>
    <message>
        <source>It is damaged or cut short at line {line}, or is another kind of file.</source>
        <translation>它在第 {line} 行损坏或被截断，也可能是别的类型的文件。</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>它不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message>
        <source>It is nested too deeply, or has an overlong number.</source>
        <translation>它嵌套太深，或含有过长的数。</translation>
    </message>
    <message>
        <source>It is not a Last Stone file.</source>
        <translation>它不是 Last Stone 文件。</translation>
    </message>
    <message>
        <source>It is damaged: “{key}” is missing or wrong.</source>
        <translation>它已损坏：“{key}”缺失或有误。</translation>
    </message>
    <message>
        <source>“{name}” is not a known value for “{key}”.</source>
        <translation>“{name}”不是“{key}”的有效取值。</translation>
    </message>
    <message>
        <source>A game code starts with “LS1:”, as in LS1:bash:10:3:easy.</source>
        <translation>对局代码以“LS1:”开头，例如 LS1:bash:10:3:easy。</translation>
    </message>
    <message>
        <source>“{text}” does not belong in a game code.</source>
        <translation>对局代码中不应有“{text}”。</translation>
    </message>
    <message>
        <source>The code is cut short or too long: this game’s has {count} parts or one more.</source>
        <translation>代码不完整或过长：这个游戏的代码应有 {count} 段，或再多一段。</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <translation>“{text}”不是一种走法。</translation>
    </message>
    <message>
        <source>It has more than the limit of {limit} moves.</source>
        <translation>它超过了 {limit} 步的上限。</translation>
    </message>
    <message>
        <source>Move {number}, a take of {take}, is against the rules.</source>
        <translation>第 {number} 步取了 {take}，不符合规则。</translation>
    </message>
    <message>
        <source>Its game, “{name}”, is not known. A newer Last Stone may have it.</source>
        <translation>不认识它的游戏“{name}”。更新版本的 Last Stone 也许有这个游戏。</translation>
    </message>
    <message>
        <source>Its rules are not those of “{game}”.</source>
        <translation>它的规则与“{game}”不符。</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>不能这样走。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} 或 {second}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} 和 {second}</translation>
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
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>“{text}” is too large. The limit is 10^100.</source>
        <translation>“{text}”太大了。上限是 10^100。</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation>“{text}”不是整数。</translation>
    </message>
    <message>
        <source>“{text}” divides by zero.</source>
        <translation>“{text}”除以了零。</translation>
    </message>
    <message>
        <source>Brackets and powers are nested more than {limit} deep.</source>
        <translation>括号和乘方的嵌套超过了 {limit} 层。</translation>
    </message>
    <message>
        <source>“{text}” is negative.</source>
        <translation>“{text}”是负数。</translation>
    </message>
    <message>
        <source>There are more than the limit of {limit} queries.</source>
        <translation>询问数超过了 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>“{text}” starts with a zero. Commas and spaces separate here: write 1000, not 1,000.</source>
        <translation>“{text}”以零开头。这里逗号和空格是分隔符：请写 1000，不要写 1,000。</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>缺少一个数。</translation>
    </message>
    <message>
        <source>“{text}” may have been rounded by a spreadsheet. Format the column as text, and enter every digit.</source>
        <translation>“{text}”可能被电子表格四舍五入过。请把该列设为文本格式，并输入每一位数字。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数。</translation>
    </message>
    <message>
        <source>The comma in “{text}” may mark thousands or decimals. Write the number without it.</source>
        <translation>“{text}”中的逗号可能是千位分隔符，也可能是小数点。请去掉逗号。</translation>
    </message>
    <message>
        <source>A rule can have at most {limit} characters.</source>
        <translation>规律最多可有 {limit} 个字符。</translation>
    </message>
    <message>
        <source>Type a rule, such as {name} mod 3 = 0.</source>
        <translation>请输入一条规律，例如 {name} mod 3 = 0。</translation>
    </message>
    <message>
        <source>Here ^ is a power, not XOR.</source>
        <translation>这里的 ^ 表示乘方，不是异或。</translation>
    </message>
    <message>
        <source>Rules use whole numbers. Write div or mod in place of “{text}”.</source>
        <translation>规律只用整数。请用 div 或 mod 代替“{text}”。</translation>
    </message>
    <message>
        <source>“{text}” has no value here. This rule can use {names}.</source>
        <translation>“{text}”在这里没有值。这条规律可以使用 {names}。</translation>
    </message>
    <message>
        <source>“{text}” is too large. In a rule the limit is 10^200.</source>
        <translation>“{text}”太大了。规律中的上限是 10^200。</translation>
    </message>
    <message>
        <source>“{text}” is a number, not a condition. Compare it with something, using = or &lt;.</source>
        <translation>“{text}”是一个数，不是条件。请用 = 或 &lt; 把它和别的数比较。</translation>
    </message>
    <message>
        <source>The input is larger than the limit of {limit} MiB.</source>
        <translation>输入超过了 {limit} MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is not text, or is damaged. If it is a workbook, save the sheet as CSV.</source>
        <translation>这个文件不是文本，或已损坏。如果它是工作簿，请把工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The input has more than the limit of {limit} lines.</source>
        <translation>输入超过了 {limit} 行的上限。</translation>
    </message>
    <message>
        <source>Type the values of k, such as 3..100 or 10..100 step 5.</source>
        <translation>请输入 k 的取值，例如 3..100 或 10..100 step 5。</translation>
    </message>
    <message>
        <source>The range “{text}” runs backwards.</source>
        <translation>范围“{text}”是反的。</translation>
    </message>
    <message>
        <source>The step must be at least 1.</source>
        <translation>步长至少要是 1。</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>“{text}” starts with a zero. In a list, commas and spaces separate: write 1000, not 1,000.</source>
        <translation>“{text}”以零开头。列表中逗号和空格是分隔符：请写 1000，不要写 1,000。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>The input has no queries.</source>
        <translation>输入中没有询问。</translation>
    </message>
    <message>
        <source>The count on line {line} is {count}, but the number of queries is {found}.</source>
        <translation>第 {line} 行给出的个数是 {count}，但实际有 {found} 个询问。</translation>
    </message>
    <message>
        <source>“{text}” may be a count or a pair. Write the count with digits only.</source>
        <translation>“{text}”可能是个数，也可能是一对数。个数请只用数字来写。</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, was read as a title.</source>
        <translation>第 {line} 行“{text}”被当作标题。</translation>
    </message>
    <message>
        <source>Line {line} was read as {count} queries of one pile each, not as one position.</source>
        <translation>第 {line} 行被读成了 {count} 个单堆询问，而不是一个局面。</translation>
    </message>
    <message>
        <source>The first number, {count}, was read as a query, but may be the count of the rest.</source>
        <translation>第一个数 {count} 被读成了询问，但它可能是其余数的个数。</translation>
    </message>
    <message>
        <source>The columns are pairs, but these takes do not use k.</source>
        <translation>各行是成对的数，但这组可取数量没有用到 k。</translation>
    </message>
    <message>
        <source>Two columns have the same meaning.</source>
        <translation>有两列的含义相同。</translation>
    </message>
    <message>
        <source>“{text}” may be one number or several. Write one a line, with digits only.</source>
        <translation>“{text}”可能是一个数，也可能是几个数。请每行写一个，且只用数字。</translation>
    </message>
    <message>
        <source>The number of cells is {found}, but of column names {names}.</source>
        <translation>有 {found} 个单元格，却有 {names} 个列名。</translation>
    </message>
    <message>
        <source>There are {found} numbers where one is expected. Pairs need takes that use k. For one position a line, choose several piles (--piles).</source>
        <translation>应有一个数的地方有 {found} 个数。数对需要含 k 的取法。若每行是一个局面，请选择多堆（--piles）。</translation>
    </message>
    <message>
        <source>There is one number where a pair is expected.</source>
        <translation>这里应是一对数，却只有一个。</translation>
    </message>
    <message>
        <source>There are {found} numbers where a pair is expected. Commas and spaces separate here: write 1500, not 1,500.</source>
        <translation>这里应是一对数，却有 {found} 个。逗号和空格是分隔符：请写 1500，不要写 1,500。</translation>
    </message>
    <message>
        <source>“{text}” allows a take of 0. The least is 1.</source>
        <translation>“{text}”允许取 0 颗。最少要取 1。</translation>
    </message>
    <message>
        <source>“{text}” needs a base of 2 or more.</source>
        <translation>“{text}”的底数至少要是 2。</translation>
    </message>
    <message>
        <source>“{text}” does not land on its last number. Change that, or list every take.</source>
        <translation>“{text}”不会正好落在最后一个数上。请修改这个数，或列出所有可取数量。</translation>
    </message>
    <message>
        <source>k has no value here. Put a number in its place.</source>
        <translation>k 在这里没有值。请换成一个数。</translation>
    </message>
    <message>
        <source>“{text}” is not a take. Use numbers, ranges like 1..5, or words such as any, odd, even, squares, cubes, primes, fibonacci, multiples of 3 and powers of 2.</source>
        <translation>“{text}”不是可取数量。请使用数、1..5 这样的范围，或任意、奇数、偶数、平方数、立方数、质数、斐波那契数、3 的倍数、2 的幂等词语。</translation>
    </message>
    <message>
        <source>Give at least one take, such as 1..3 or 1, 3, 4.</source>
        <translation>请至少给出一个可取数量，例如 1..3 或 1, 3, 4。</translation>
    </message>
    <message>
        <source>At most {limit} takes can be listed. A range counts as one.</source>
        <translation>最多可列出 {limit} 个可取数量。一个范围算一个。</translation>
    </message>
    <message>
        <source>The text is longer than the limit of {limit} characters.</source>
        <translation>文本超过了 {limit} 个字符的上限。</translation>
    </message>
    <message>
        <source>“{text}” is a superscript or subscript. Write a power like 10^6.</source>
        <translation>“{text}”是上标或下标。乘方请写成 10^6 这样。</translation>
    </message>
    <message>
        <source>“{text}” is missing at character {place}.</source>
        <translation>第 {place} 个字符处缺少“{text}”。</translation>
    </message>
    <message>
        <source>A number is missing at the end.</source>
        <translation>末尾缺少一个数。</translation>
    </message>
    <message>
        <source>“{text}” at character {place} does not belong there.</source>
        <translation>第 {place} 个字符处不应有“{text}”。</translation>
    </message>
    <message>
        <source>Whether {number} is prime is not known: proofs stop at 3.3 × 10^24.</source>
        <translation>不知道 {number} 是不是质数：只能证明到 3.3 × 10^24。</translation>
    </message>
    <message>
        <source>Takes are text or a collection of numbers, such as [1, 3, 4].</source>
        <translation>可取数量应是文本或一组数，例如 [1, 3, 4]。</translation>
    </message>
    <message>
        <source>A position is a tuple of piles, such as (14,).</source>
        <translation>局面是由各堆大小组成的元组，例如 (14,)。</translation>
    </message>
    <message>
        <source>The input also fits a judge&apos;s form, with counts. The counts were read as piles.</source>
        <translation>输入也符合评测题带个数的格式。这些个数被当成了石子堆。</translation>
    </message>
    <message>
        <source>A position has more than the limit of {limit} piles.</source>
        <translation>一个局面的堆数超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>The count of piles is {count}, but the input ends after {left}.</source>
        <translation>堆数是 {count}，但输入在 {left} 堆之后就结束了。</translation>
    </message>
    <message>
        <source>A position needs at least one pile.</source>
        <translation>局面至少要有一堆。</translation>
    </message>
    <message>
        <source>There are more than the limit of {limit} numbers.</source>
        <translation>数的个数超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>The column “{name}” would be read as a pile. Delete it.</source>
        <translation>“{name}”列会被当成一堆石子。请删除这一列。</translation>
    </message>
    <message>
        <source>“{text}” mixes commas and spaces. Separate the piles in one way: write 1500, not 1,500.</source>
        <translation>“{text}”混用了逗号和空格。请只用一种方式分隔各堆：写 1500，不要写 1,500。</translation>
    </message>
    <message>
        <source>The first argument must be rules, such as Rules([1, 3, 4]).</source>
        <translation>第一个参数必须是规则，例如 Rules([1, 3, 4])。</translation>
    </message>
    <message>
        <source>A take must be from 1 to 10^100.</source>
        <translation>可取数量必须在 1 到 10^100 之间。</translation>
    </message>
    <message>
        <source>A pile must be from 0 to 10^100.</source>
        <translation>一堆的大小必须在 0 到 10^100 之间。</translation>
    </message>
    <message>
        <source>{only}</source>
        <translation>{only}</translation>
    </message>
    <message>
        <source>{name} = {value}</source>
        <translation>{name} = {value}</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>The answer is not known: with so many wide ranges of takes, the nim values up to {pile} are too much work.</source>
        <translation>答案未知：可取数量中宽范围太多，算到 {pile} 的 Nim 值工作量太大。</translation>
    </message>
    <message>
        <source>The answer is not known: these takes have no proved period, and their nim values are worked out only up to {limit}.</source>
        <translation>答案未知：这组可取数量没有已证明的周期，而它的 Nim 值只能算到 {limit}。</translation>
    </message>
    <message>
        <source>The answer is not known: these takes have no proved period, and tables stop at {limit}.</source>
        <translation>答案未知：这组可取数量没有已证明的周期，而打表只到 {limit}。</translation>
    </message>
    <message>
        <source>The answer is not known: a long search proved no period, and tables stop at {limit}.</source>
        <translation>答案未知：长时间搜索后仍未证明出周期，而打表只到 {limit}。</translation>
    </message>
    <message>
        <source>The answer is not known: the takes are too large for a period to be proved, and tables stop at {limit}.</source>
        <translation>答案未知：可取数量太大，无法证明周期，而打表只到 {limit}。</translation>
    </message>
    <message>
        <source>No period is known: these takes are endless, and no formula gives one.</source>
        <translation>周期未知：可取数量有无穷多个，也没有公式给出周期。</translation>
    </message>
    <message>
        <source>No period is known: there is one, but it is too long to prove within the limits.</source>
        <translation>周期未知：周期是存在的，但太长，无法在限制内证明。</translation>
    </message>
    <message>
        <source>The count is past its target.</source>
        <translation>报的数已超过目标数。</translation>
    </message>
    <message>
        <source>mod {period}: {remainders}</source>
        <translation>mod {period}：{remainders}</translation>
    </message>
    <message>
        <source>That is {count} piles. The board holds at most {limit}.</source>
        <translation>这有 {count} 堆。棋盘最多放 {limit} 堆。</translation>
    </message>
    <message>
        <source>Only the last stone is left, and it must be taken.</source>
        <translation>只剩最后一颗石子，不取不行。</translation>
    </message>
    <message>
        <source>Set aside the last stone, which nobody wants. That leaves {others}.</source>
        <translation>先把谁都不想要的最后一颗放在一边，还剩 {others} 颗。</translation>
    </message>
    <message>
        <source>one group of {size}</source>
        <translation>1 组 {size} 颗</translation>
    </message>
    <message>
        <source>{count} groups of {size}</source>
        <translation>{count} 组，每组 {size} 颗</translation>
    </message>
    <message>
        <source>{stones} is less than a group of {size}.</source>
        <translation>{stones} 颗不够一组（{size} 颗）。</translation>
    </message>
    <message>
        <source>{stones} is {rows}, with none over.</source>
        <translation>{stones} 颗正好分成 {rows}。</translation>
    </message>
    <message>
        <source>{stones} is {rows}, and {extra} more.</source>
        <translation>{stones} 颗可以分成 {rows}，还多 {extra} 颗。</translation>
    </message>
    <message>
        <source>Whatever your opponent takes, take enough to make {size} between you. You leave {landings}.</source>
        <translation>不管对手取几颗，你都和他凑成 {size} 颗。你会留下 {landings}。</translation>
    </message>
    <message>
        <source>One stone left.</source>
        <translation>还剩一颗石子。</translation>
    </message>
    <message>
        <source>Whatever you take, your opponent can take enough to make {size} between you, and leave {landings}.</source>
        <translation>不管你取几颗，对手都能和你凑成 {size} 颗，从而留下 {landings}。</translation>
    </message>
    <message>
        <source>{target} is within reach of the first move.</source>
        <translation>第一步就能报到 {target}。</translation>
    </message>
    <message>
        <source>The first move cannot reach {target}, and the reply can.</source>
        <translation>第一步报不到 {target}，而第二步可以。</translation>
    </message>
    <message>
        <source>Whoever says {last} can reach {target} next time.</source>
        <translation>谁报出 {last}，下次就能报到 {target}。</translation>
    </message>
    <message>
        <source>Whoever says {last} can reach {target} next time. Whoever says {before} can reach {last}, and so on down in steps of {size}.</source>
        <translation>谁报出 {last}，下次就能报到 {target}。谁报出 {before}，就能报到 {last}，依此每隔 {size} 往前推。</translation>
    </message>
    <message>
        <source>Whatever your opponent adds, add enough to make {size} between you. You say {landings}.</source>
        <translation>不管对手加几，你都和他凑成 {size}。你会报出 {landings}。</translation>
    </message>
    <message>
        <source>Whatever you add, your opponent can add enough to make {size} between you, and say {landings}.</source>
        <translation>不管你加几，对手都能和你凑成 {size}，从而报出 {landings}。</translation>
    </message>
    <message>
        <source>{first}, then {second}</source>
        <translation>{first}，然后是 {second}</translation>
    </message>
    <message>
        <source>{first}, and so on to {last}</source>
        <translation>{first}，一直到 {last}</translation>
    </message>
    <message>
        <source>There is no winning move here. Play on, and watch for a mistake.</source>
        <translation>这里没有必胜走法。接着下，留意对手的失误。</translation>
    </message>
    <message>
        <source>You can win from here.</source>
        <translation>从这里你能赢。</translation>
    </message>
    <message>
        <source>Can you end the game now?</source>
        <translation>现在能结束游戏吗？</translation>
    </message>
    <message>
        <source>Look closely at pile {pile}.</source>
        <translation>仔细看看第 {pile} 堆。</translation>
    </message>
    <message>
        <source>Count back from {target} in steps of {size}.</source>
        <translation>从 {target} 起，每隔 {size} 往回数。</translation>
    </message>
    <message>
        <source>Set the last stone aside, and think in groups of {size}.</source>
        <translation>把最后一颗放在一边，再按每 {size} 颗一组来想。</translation>
    </message>
    <message>
        <source>Think in groups of {size}.</source>
        <translation>按每 {size} 颗一组来想。</translation>
    </message>
    <message>
        <source>The pattern repeats every {period}.</source>
        <translation>规律以 {period} 为周期重复。</translation>
    </message>
    <message>
        <source>Work up from 0: where would you hate to be on your turn?</source>
        <translation>从 0 往上推：轮到你时，你最不想在哪里？</translation>
    </message>
    <message>
        <source>With one pile and any take allowed, the only losing position is {only}.</source>
        <translation>只有一堆且可以任意取时，唯一的必败态是 {only}。</translation>
    </message>
    <message>
        <source>{pile} divided by {period} leaves remainder {remainder}.</source>
        <translation>{pile} 除以 {period} 余 {remainder}。</translation>
    </message>
    <message>
        <source>From {start} on, every position is winning.</source>
        <translation>从 {start} 起，每个局面都是必胜态。</translation>
    </message>
    <message>
        <source>Moves above {largest} are too large to matter here.</source>
        <translation>大于 {largest} 的走法在这里用不上。</translation>
    </message>
    <message>
        <source>The long move, {k}, is a multiple of 3.</source>
        <translation>长跳 {k} 是 3 的倍数。</translation>
    </message>
    <message>
        <source>No move is a multiple of 3, and 1 and 2 are both allowed.</source>
        <translation>没有一种走法是 3 的倍数，而且 1 和 2 都可以走。</translation>
    </message>
    <message>
        <source>From {start} on, the pattern repeats every {period}.</source>
        <translation>从 {start} 起，规律以 {period} 为周期重复。</translation>
    </message>
    <message>
        <source>Losing positions leave remainder {remainders}.</source>
        <translation>必败态的余数是 {remainders}。</translation>
    </message>
    <message>
        <source>So {pile} plays like {twin}.</source>
        <translation>所以 {pile} 和 {twin} 的情形一样。</translation>
    </message>
    <message>
        <source>{first}, {second}, {third} and so on, up to {last}</source>
        <translation>{first}、{second}、{third}，依此类推直到 {last}</translation>
    </message>
    <message>
        <source>Working up from 0 shows that {pile} is a losing position.</source>
        <translation>从 0 往上推可知，{pile} 是必败态。</translation>
    </message>
    <message>
        <source>Working up from 0 shows that {pile} is a winning position.</source>
        <translation>从 0 往上推可知，{pile} 是必胜态。</translation>
    </message>
    <message>
        <source>A position is winning when some move leads to a losing one.</source>
        <translation>只要有一步能走到必败态，这个局面就是必胜态。</translation>
    </message>
    <message>
        <source>Nearest losing positions below it: {positions}.</source>
        <translation>它下面最近的必败态：{positions}。</translation>
    </message>
    <message>
        <source>No move is left, and the player who cannot move wins.</source>
        <translation>无步可走，而无法走的一方赢。</translation>
    </message>
    <message>
        <source>No move is left, and the player who cannot move loses.</source>
        <translation>无步可走，而无法走的一方输。</translation>
    </message>
    <message>
        <source>Every move leaves your opponent a winning position.</source>
        <translation>不管怎么走，留给对手的都是必胜态。</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>这样就赢了。</translation>
    </message>
    <message>
        <source>That puts your opponent in a losing position.</source>
        <translation>这样对手就处于必败态。</translation>
    </message>
    <message>
        <source>{take} from pile {pile}</source>
        <translation>从第 {pile} 堆取 {take}</translation>
    </message>
    <message>
        <source>You can also win with {moves}.</source>
        <translation>其他必胜走法：{moves}。</translation>
    </message>
    <message>
        <source>There are {count} winning moves in all, such as {moves}.</source>
        <translation>共有 {count} 种必胜走法，例如 {moves}。</translation>
    </message>
    <message>
        <source>There are at least {count} winning moves, such as {moves}.</source>
        <translation>至少有 {count} 种必胜走法，例如 {moves}。</translation>
    </message>
    <message>
        <source>A winning move.</source>
        <translation>这是必胜走法。</translation>
    </message>
    <message>
        <source>No move could win from here.</source>
        <translation>从这里怎么走都赢不了。</translation>
    </message>
    <message>
        <source>Whether that was a good move is not known.</source>
        <translation>不知道这一步好不好。</translation>
    </message>
    <message>
        <source>That threw away a win.</source>
        <translation>这一步错失了胜机。</translation>
    </message>
    <message>
        <source>which wins at once</source>
        <translation>立刻获胜</translation>
    </message>
    <message>
        <source>a losing position for the other player</source>
        <translation>这对另一方是必败态</translation>
    </message>
    <message>
        <source>from which steps of {size} lead to {target}</source>
        <translation>从那里每次凑 {size} 就能到 {target}</translation>
    </message>
    <message>
        <source>{player} {did} at {size}.</source>
        <translation>{player}在 {size} 时{did}。</translation>
    </message>
    <message>
        <source>{player} {did} at {size} in pile {pile}.</source>
        <translation>{player}在第 {pile} 堆为 {size} 时{did}。</translation>
    </message>
    <message>
        <source>{player} made the last move.</source>
        <translation>{player}走了最后一步。</translation>
    </message>
    <message>
        <source>Losing position: whoever must move from here loses. Put your opponent there.</source>
        <translation>必败态：轮到谁走谁就输。把它留给对手。</translation>
    </message>
    <message>
        <source>Move a chip to a mark to leave a losing position.</source>
        <translation>把一枚棋子走到标记处，就能留下必败态。</translation>
    </message>
    <message>
        <source>Losing position: whoever must move from here loses.</source>
        <translation>必败态：轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>With one chip moved to a mark, the position is losing.</source>
        <translation>把一枚棋子移到标记处，得到的就是必败态。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click your move, or type its size. Press N if no move wins.</source>
        <translation>点击你的走法，或输入数量。没有必胜走法时按 N。</translation>
    </message>
    <message>
        <source>Click your move on the board, or pick where to move with the arrow keys and type a number. Press N if no move wins.</source>
        <translation>在棋盘上点击你的走法，或用方向键选一堆再输入数字。没有必胜走法时按 N。</translation>
    </message>
    <message>
        <source>Losing positions when a move is {takes}</source>
        <translation>每步可走 {takes} 时的必败态</translation>
    </message>
    <message>
        <source>Losing positions of {takes}</source>
        <translation>{takes} 的必败态</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>n is the position. Write “multiples of 5”, “2, 7, 12, ...”, or use + − * mod = &lt; and or not.</source>
        <translation>n 是局面。可写“2, 7, 12, ...”，或用 + − * mod = &lt; and or not。</translation>
    </message>
    <message>
        <source>The piles are {sizes}.</source>
        <translation>各堆是 {sizes}。</translation>
    </message>
    <message>
        <source>one more than a multiple of {size}</source>
        <translation>比 {size} 的倍数多 1</translation>
    </message>
    <message>
        <source>a multiple of {size}</source>
        <translation>正是 {size} 的倍数</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>任意多</translation>
    </message>
    <message>
        <source>a square number ({examples}, …)</source>
        <translation>平方数（{examples}……）</translation>
    </message>
    <message>
        <source>a prime number ({examples}, …)</source>
        <translation>质数（{examples}……）</translation>
    </message>
    <message>
        <source>a Fibonacci number ({examples}, …)</source>
        <translation>斐波那契数（{examples}……）</translation>
    </message>
    <message>
        <source>a factorial ({examples}, …)</source>
        <translation>阶乘数（{examples}……）</translation>
    </message>
    <message>
        <source>a power of {base} ({examples}, …)</source>
        <translation>{base} 的幂（{examples}……）</translation>
    </message>
    <message>
        <source>a cube ({examples}, …)</source>
        <translation>立方数（{examples}……）</translation>
    </message>
    <message>
        <source>a triangular number ({examples}, …)</source>
        <translation>三角形数（{examples}……）</translation>
    </message>
    <message>
        <source>{first} times a power of {base} ({examples}, …)</source>
        <translation>{first} 乘以 {base} 的幂（{examples}……）</translation>
    </message>
    <message>
        <source>a number from {first} in steps of {step} ({examples}, …)</source>
        <translation>从 {first} 起步长为 {step} 的数（{examples}……）</translation>
    </message>
    <message>
        <source>a multiple of {step} ({examples}, …)</source>
        <translation>{step} 的倍数（{examples}……）</translation>
    </message>
    <message>
        <source>an odd number ({examples}, …)</source>
        <translation>奇数（{examples}……）</translation>
    </message>
    <message>
        <source>an even number ({examples}, …)</source>
        <translation>偶数（{examples}……）</translation>
    </message>
    <message>
        <source>one of the {count} listed numbers</source>
        <translation>所列的 {count} 个数之一</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>无法走的一方输。</translation>
    </message>
    <message>
        <source>Whoever takes the last stone loses.</source>
        <translation>取走最后一颗石子的人输。</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>走最后一步的人输。</translation>
    </message>
    <message>
        <source>{numbers} and {count} more</source>
        <translation>{numbers}，另有 {count} 个</translation>
    </message>
    <message>
        <source>In Nim, a pile&apos;s nim value is its size.</source>
        <translation>在尼姆游戏中，一堆的 Nim 值就是它的大小。</translation>
    </message>
    <message>
        <source>Each pile has a nim value: the size of the Nim pile that it plays like.</source>
        <translation>每一堆都有一个 Nim 值（即 SG 值）：它相当于多大的一堆尼姆石子。</translation>
    </message>
    <message>
        <source>The nim values are {values}.</source>
        <translation>各堆的 Nim 值是 {values}。</translation>
    </message>
    <message>
        <source>No nim value is above 1, so the misère exception applies: an odd number of 1s is a losing position. The number of 1s here is {count}.</source>
        <translation>没有大于 1 的 Nim 值，所以适用反常规则的例外：1 的个数为奇数时是必败态。这里有 {count} 个 1。</translation>
    </message>
    <message>
        <source>Write the values in binary. A position is losing when every column has an even number of 1s.</source>
        <translation>把各个值写成二进制。每一列都有偶数个 1 时，就是必败态。</translation>
    </message>
    <message>
        <source>Here, not every column does.</source>
        <translation>这里并非每一列都如此。</translation>
    </message>
    <message>
        <source>Here, every column does.</source>
        <translation>这里每一列都如此。</translation>
    </message>
    <message>
        <source>Its nim value goes from {old} to {new}. That leaves no value above 1 and an odd number of 1s, which is losing when the last move loses.</source>
        <translation>它的 Nim 值从 {old} 变为 {new}。这样就没有大于 1 的值，且 1 的个数为奇数；在走最后一步者输的规则下，这是必败态。</translation>
    </message>
    <message>
        <source>Its nim value goes from {old} to {new}, which makes every column even.</source>
        <translation>它的 Nim 值从 {old} 变为 {new}，使每一列都成为偶数。</translation>
    </message>
    <message>
        <source>Take {takes} on your turn.</source>
        <translation>每次可取的颗数：{takes}。</translation>
    </message>
    <message>
        <source>Take {takes} from one pile on your turn.</source>
        <translation>每次从一堆中取，可取的颗数：{takes}。</translation>
    </message>
    <message>
        <source>Whoever takes the last stone wins.</source>
        <translation>取走最后一颗石子的人赢。</translation>
    </message>
    <message>
        <source>{position} stones left.</source>
        <translation>还剩 {position} 颗石子。</translation>
    </message>
    <message>
        <source>Take {takes} from the top.</source>
        <translation>从上面取，可取 {takes}。</translation>
    </message>
    <message>
        <source>Take from any one pile. Pile {pile} allows {takes}.</source>
        <translation>任选一堆取。第 {pile} 堆可取 {takes}。</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取</translation>
    </message>
    <message>
        <source>Take {take}</source>
        <translation>取 {take}</translation>
    </message>
    <message>
        <source>Take {take} and leave {left}.</source>
        <translation>取 {take} 颗，剩 {left} 颗。</translation>
    </message>
    <message>
        <source>Take {take} from pile {pile} and leave {left} there.</source>
        <translation>从第 {pile} 堆取 {take} 颗，剩 {left} 颗。</translation>
    </message>
    <message>
        <source>took {take}</source>
        <translation>取了 {take}</translation>
    </message>
    <message>
        <source>{left} left</source>
        <translation>剩 {left}</translation>
    </message>
    <message>
        <source>pile {pile} now {left}</source>
        <translation>第 {pile} 堆剩 {left}</translation>
    </message>
    <message>
        <source>{player} took the last stone.</source>
        <translation>{player}取走了最后一颗石子。</translation>
    </message>
    <message>
        <source>You cannot take {take}. You can take {takes}.</source>
        <translation>不能取 {take} 颗。可以取 {takes}。</translation>
    </message>
    <message>
        <source>You can take at most {limit}.</source>
        <translation>最多只能取 {limit} 颗。</translation>
    </message>
    <message>
        <source>You cannot take {take} from a pile of {size}.</source>
        <translation>这堆只有 {size} 颗，不能取 {take} 颗。</translation>
    </message>
    <message>
        <source>You must take at least one stone.</source>
        <translation>至少要取一颗石子。</translation>
    </message>
    <message>
        <source>Taking {take} leaves {left}, {why}.</source>
        <translation>取 {take} 颗就剩 {left} 颗，{why}。</translation>
    </message>
    <message>
        <source>Taking {take} from pile {pile} leaves {left}, {why}.</source>
        <translation>从第 {pile} 堆取 {take} 颗就剩 {left} 颗，{why}。</translation>
    </message>
    <message>
        <source>Move the chip left by {takes}.</source>
        <translation>把棋子向左走，可走的格数：{takes}。</translation>
    </message>
    <message>
        <source>Move one chip left by {takes}.</source>
        <translation>把一枚棋子向左走，可走的格数：{takes}。</translation>
    </message>
    <message>
        <source>Whoever reaches 0 wins.</source>
        <translation>走到 0 的人赢。</translation>
    </message>
    <message>
        <source>The chip is on {position}.</source>
        <translation>棋子在第 {position} 格。</translation>
    </message>
    <message>
        <source>Click a cell to move it left by {takes}.</source>
        <translation>点击格子向左走，可走 {takes}。</translation>
    </message>
    <message>
        <source>Move any one chip left. Chip {pile} can move {takes}.</source>
        <translation>任选一枚棋子向左走。第 {pile} 枚可走 {takes}。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走</translation>
    </message>
    <message>
        <source>Move {take}</source>
        <translation>走 {take}</translation>
    </message>
    <message>
        <source>Move {take} and land on {left}.</source>
        <translation>走 {take} 格，到 {left}。</translation>
    </message>
    <message>
        <source>Move chip {pile} by {take} and land on {left}.</source>
        <translation>把第 {pile} 枚棋子走 {take} 格，到 {left}。</translation>
    </message>
    <message>
        <source>moved {take}</source>
        <translation>走了 {take}</translation>
    </message>
    <message>
        <source>on {left}</source>
        <translation>到 {left}</translation>
    </message>
    <message>
        <source>You cannot move {take}. You can move {takes}.</source>
        <translation>不能走 {take} 格。可以走 {takes}。</translation>
    </message>
    <message>
        <source>You can move at most {limit}.</source>
        <translation>最多只能走 {limit} 格。</translation>
    </message>
    <message>
        <source>Moving {take} from cell {size} would leave the strip.</source>
        <translation>从第 {size} 格走 {take} 格会出界。</translation>
    </message>
    <message>
        <source>The chip must move to the left.</source>
        <translation>棋子必须向左走。</translation>
    </message>
    <message>
        <source>Moving {take} lands on {left}, {why}.</source>
        <translation>走 {take} 格就到 {left}，{why}。</translation>
    </message>
    <message>
        <source>Moving chip {pile} by {take} lands on {left}, {why}.</source>
        <translation>把第 {pile} 枚棋子走 {take} 格就到 {left}，{why}。</translation>
    </message>
    <message>
        <source>Add {takes} on your turn.</source>
        <translation>每次加 {takes}。</translation>
    </message>
    <message>
        <source>Whoever says {target} wins.</source>
        <translation>报出 {target} 的人赢。</translation>
    </message>
    <message>
        <source>The last number said was {sizes}.</source>
        <translation>上一个报出的数是 {sizes}。</translation>
    </message>
    <message>
        <source>The count is {position}.</source>
        <translation>现在数到 {position}。</translation>
    </message>
    <message>
        <source>Add {takes}: click the number that you say.</source>
        <translation>可加 {takes}：点击你要报的数。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Add {take}</source>
        <translation>加 {take}</translation>
    </message>
    <message>
        <source>Add {take} and say {left}.</source>
        <translation>加 {take}，报 {left}。</translation>
    </message>
    <message>
        <source>added {take}</source>
        <translation>加了 {take}</translation>
    </message>
    <message>
        <source>said {left}</source>
        <translation>报 {left}</translation>
    </message>
    <message>
        <source>{player} said {target}.</source>
        <translation>{player}报出了 {target}。</translation>
    </message>
    <message>
        <source>You cannot add {take}. You can add {takes}.</source>
        <translation>不能加 {take}。可以加 {takes}。</translation>
    </message>
    <message>
        <source>You can add at most {limit}.</source>
        <translation>最多只能加 {limit}。</translation>
    </message>
    <message>
        <source>Adding {take} would go past {target}.</source>
        <translation>加 {take} 会超过 {target}。</translation>
    </message>
    <message>
        <source>The count must go up.</source>
        <translation>报的数必须变大。</translation>
    </message>
    <message>
        <source>Say this number and your opponent is in a losing position.</source>
        <translation>报出这个数，对手就处于必败态。</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Click the number that you say, or type how much you add. Press N if no move wins.</source>
        <translation>点击你要报的数，或输入要加多少。没有必胜走法时按 N。</translation>
    </message>
    <message>
        <source>Counting to {target} in steps of {takes}</source>
        <translation>数到 {target}，每次加 {takes}</translation>
    </message>
    <message>
        <source>to</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>n is the number just said. Use + − * ^ div mod, = ≠ &lt; &gt;, in {0, 3}, and, or, not.</source>
        <translation>n 是刚报出的数。可用 + − * ^ div mod, = ≠ &lt; &gt;, in {0, 3}, and, or, not。</translation>
    </message>
    <message>
        <source>Adding {take} reaches {left}, {why}.</source>
        <translation>加 {take} 就到 {left}，{why}。</translation>
    </message>
    <message>
        <source>It is not clear how “{text}” goes on. Start with three rising numbers that have one difference or one ratio, such as 1, 3, 5, ... or 1, 2, 4, ...</source>
        <translation>看不出“{text}”如何继续。请先写三个等差或等比的递增的数，例如 1, 3, 5, ... 或 1, 2, 4, ...</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>CSV with commas (*.csv)</source>
        <translation>逗号分隔的 CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with semicolons, for Excel with a decimal comma (*.csv)</source>
        <translation>分号分隔的 CSV，用于以逗号作小数点的 Excel (*.csv)</translation>
    </message>
</context>
</TS>
