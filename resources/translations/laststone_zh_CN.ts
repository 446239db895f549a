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
    <name>Arena</name>
    <message>
        <source>{player} starts</source>
        <translation>{player}先走</translation>
    </message>
    <message>
        <source>I start</source>
        <translation>我先走</translation>
    </message>
</context>
<context>
    <name>AsTwoPiles</name>
    <message>
        <source>The same game, as two piles</source>
        <translation>同一个游戏，看成两堆</translation>
    </message>
    <message>
        <source>Across: {count}</source>
        <translation>横：{count}</translation>
    </message>
    <message>
        <source>Up: {count}</source>
        <translation>竖：{count}</translation>
    </message>
    <message>
        <source>Take {take} from both</source>
        <translation>两堆各取 {take}</translation>
    </message>
    <message>
        <source>Take {take} from one pile</source>
        <translation>从一堆取 {take}</translation>
    </message>
</context>
<context>
    <name>BatchDialog</name>
    <message>
        <source>Solve a list of games</source>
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
    <name>BiscuitsDrawing</name>
    <message>
        <source>From both</source>
        <translation>两盘同取</translation>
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
    <name>BuilderPage</name>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Why? and the review</source>
        <translation>“为什么”和复盘</translation>
    </message>
    <message>
        <source>Marks on the traps</source>
        <translation>陷阱的标记</translation>
    </message>
    <message>
        <source>The Explore tab</source>
        <translation>“探索”标签页</translation>
    </message>
    <message>
        <source>Answers in Explore</source>
        <translation>“探索”中的答案</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Try it as a pupil</source>
        <translation>以学生身份试玩</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>以此为基础</translation>
    </message>
    <message>
        <source>An empty lesson</source>
        <translation>空白课程</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move the stage up</source>
        <translation>上移此关</translation>
    </message>
    <message>
        <source>Move the stage down</source>
        <translation>下移此关</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Instruction (optional)</source>
        <translation>说明（可不填）</translation>
    </message>
    <message>
        <source>Pupils may use</source>
        <translation>学生可以使用</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>制作课程</translation>
    </message>
    <message>
        <source>Here is the lesson that you left.</source>
        <translation>这是你上次没编完的课程。</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>The lesson that you are making has not been saved.</source>
        <translation>你正在制作的课程还没有保存。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stage {number} needs a look.</source>
        <translation>第 {number} 关需要检查一下。</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>已保存为“{name}”。</translation>
    </message>
    <message>
        <source>First mend the mistake in the stage.</source>
        <translation>请先改正这一关里的错误。</translation>
    </message>
    <message>
        <source>Remove this stage, with its title and instruction?</source>
        <translation>要移除这一关及其标题和说明吗？</translation>
    </message>
    <message>
        <source>{game}: {start}</source>
        <translation>{game}：{start}</translation>
    </message>
    <message>
        <source>Press “Add a stage”, and choose what pupils are to do. The stage gets the present game, “{game}”, and you can change it here.

Or press “Start from”, and change a chapter of the path.</source>
        <translation>点“添加关卡”，选择要学生做什么。关卡使用当前的游戏“{game}”，你可以在这里修改。

也可以点“以此为基础”，修改闯关路线中的一章。</translation>
    </message>
    <message>
        <source>A lesson has at most {limit} stages.</source>
        <translation>一个课程最多有 {limit} 关。</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>Go back to the slip</source>
        <translation>回到失误处</translation>
    </message>
    <message>
        <source>Swap who starts</source>
        <translation>交换先后手</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>‹ Map</source>
        <translation>‹ 路线图</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Play again with no slip and no hint, and you get three stars!</source>
        <translation>再玩一次，不失误、不用提示，就能得三颗星！</translation>
    </message>
    <message>
        <source>Three stars! You really know this.</source>
        <translation>三颗星！你真的学会了。</translation>
    </message>
</context>
<context>
    <name>CheckView</name>
    <message>
        <source>Choose again</source>
        <translation>重新选</translation>
    </message>
    <message>
        <source>So what is your move?</source>
        <translation>那你怎么走？</translation>
    </message>
    <message>
        <source>Number {number}. Who should start?</source>
        <translation>第 {number} 题。该谁先走？</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{count} 题答对 {right} 题</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>{score}. Here is one that you missed.</source>
        <translation>{score}。来看一道你答错的。</translation>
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
        <source>Marks on the traps</source>
        <translation>陷阱的标记</translation>
    </message>
    <message>
        <source>The file is a lesson with this one game. {rules} Opponent: {opponent}.</source>
        <translation>这个文件是只含这一个游戏的课程。{rules}对手：{opponent}。</translation>
    </message>
    <message>
        <source>This is not a lock: a pupil can close the lesson.</source>
        <translation>这不是锁定：学生可以关闭课程。</translation>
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
        <source>Hide while it is in use</source>
        <translation>使用时隐藏</translation>
    </message>
</context>
<context>
    <name>ClassPaper</name>
    <message>
        <source>In the whole class</source>
        <translation>全班情况</translation>
    </message>
    <message>
        <source>Notes on the files</source>
        <translation>文件备注</translation>
    </message>
    <message>
        <source>The table could not be printed.</source>
        <translation>无法打印表格。</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>{name}, {stage}: {outcome}</source>
        <translation>{name}，{stage}：{outcome}</translation>
    </message>
    <message>
        <source>Pupils by stages</source>
        <translation>学生各关情况表</translation>
    </message>
</context>
<context>
    <name>CloudPane</name>
    <message>
        <source>Every trap up to {last}. Drag to turn.</source>
        <translation>{last} 以内的所有陷阱。拖动可旋转。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Your guesses in every slice. Drag to turn.</source>
        <translation>你在每一层的猜测。拖动可旋转。</translation>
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
    <name>Demonstration</name>
    <message>
        <source>Let’s play</source>
        <translation>开始吧</translation>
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
        <source>Last Stone games and lessons (*.laststone)</source>
        <translation>Last Stone 游戏和课程 (*.laststone)</translation>
    </message>
    <message>
        <source>Open a game or a lesson</source>
        <translation>打开游戏或课程</translation>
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
        <source>Save the lesson</source>
        <translation>保存课程</translation>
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
    <name>Dots</name>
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
    <name>EditMovesLink</name>
    <message>
        <source>Edit the moves</source>
        <translation>编辑走法</translation>
    </message>
</context>
<context>
    <name>Explore</name>
    <message>
        <source>Moves of {takes}, with a row for each k</source>
        <translation>每步可走 {takes}，每个 k 一行</translation>
    </message>
    <message>
        <source>Each dot is a nim value: the size of the Nim pile that plays alike.</source>
        <translation>每个点是一个 Nim 值：与它等效的那堆尼姆石子的颗数。</translation>
    </message>
    <message>
        <source>Lighter is larger: the value is the third Nim pile that makes a trap.</source>
        <translation>越亮值越大：第三堆尼姆石子有这么多颗，就成了陷阱。</translation>
    </message>
    <message>
        <source>Lighter is larger: the value is the extra Nim pile that makes a trap.</source>
        <translation>越亮值越大：再添一堆这么多颗的尼姆石子，就成了陷阱。</translation>
    </message>
    <message>
        <source>The piles after the third stay as they are: {piles}.</source>
        <translation>第三堆之后的各堆保持不变：{piles}。</translation>
    </message>
    <message>
        <source>Each cell is the start of a game, with no move made yet.</source>
        <translation>每一格都是一局的开局，还没有人走过。</translation>
    </message>
    <message>
        <source>With this k, the takes make no game.</source>
        <translation>k 取这个值时，不能构成游戏。</translation>
    </message>
    <message>
        <source>The map is for a third pile of {size}.</source>
        <translation>这张地图中，第三堆是 {size}。</translation>
    </message>
</context>
<context>
    <name>ExploreTab</name>
    <message>
        <source>Work it out</source>
        <translation>逐步推算</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>跳到…</translation>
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
        <source>Save as a p&amp;oster…</source>
        <translation>保存为海报(&amp;O)…</translation>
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
        <source>This deletes the game in play, the names and score, every pupil’s stars and practice, the settings and the list of recent files. Files that you saved yourself stay.</source>
        <translation>这会删除正在进行的对局、名字和比分、每位学生的星星和练习进度、设置以及最近文件列表。你自己保存的文件会保留。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>FreePractice</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>‹ Map</source>
        <translation>‹ 路线图</translation>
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
    <name>Gallery</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Invent your own</source>
        <translation>自己发明</translation>
    </message>
    <message>
        <source>Pictures that games make</source>
        <translation>游戏画出的图案</translation>
    </message>
</context>
<context>
    <name>GameForm</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Edit the moves</source>
        <translation>编辑走法</translation>
    </message>
    <message>
        <source>Invent other moves</source>
        <translation>发明别的走法</translation>
    </message>
</context>
<context>
    <name>GameGallery</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
</context>
<context>
    <name>GameSelector</name>
    <message>
        <source>{name} ({book})</source>
        <translation>{name}（{book}）</translation>
    </message>
</context>
<context>
    <name>GoCard</name>
    <message>
        <source>Go to position</source>
        <translation>跳到局面</translation>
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
        <source>such as {position}</source>
        <translation>例如 {position}</translation>
    </message>
</context>
<context>
    <name>GroupButton</name>
    <message>
        <source>Pile {pile}: a group of {size}</source>
        <translation>第 {pile} 堆：{size} 颗一组</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your teacher will see this name beside your work.</source>
        <translation>老师会在你的作业旁看到这个名字。</translation>
    </message>
    <message>
        <source>Hand in: save it where your teacher says</source>
        <translation>交作业：保存到老师指定的位置</translation>
    </message>
    <message>
        <source>Last Stone results (*.laststone)</source>
        <translation>Last Stone 成绩 (*.laststone)</translation>
    </message>
    <message>
        <source>“{name}” is another file, and must stay. Hand in under a new name.</source>
        <translation>“{name}”是别的文件，不能覆盖。请换个文件名再交。</translation>
    </message>
    <message>
        <source>Your work is in the folder “{folder}”, as “{name}”. If you do more, hand in again.</source>
        <translation>你的作业在文件夹“{folder}”里，名为“{name}”。如果又做了新的，请再交一次。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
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
        <source>Why? Who wins from here, and how.</source>
        <translation>为什么？从这里谁能赢，怎样赢。</translation>
    </message>
    <message>
        <source>Show or hide the moves so far.</source>
        <translation>显示或隐藏走法记录。</translation>
    </message>
    <message>
        <source>When you choose who starts: you, or the other player.</source>
        <translation>选择谁先走时：你，或者对方。</translation>
    </message>
    <message>
        <source>In a counting game, look for the numbers to say: say one, and you can be sure to win.</source>
        <translation>在数数游戏里，要找该抢的数：报出其中一个，你就能稳赢。</translation>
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
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>A path of short stages with stars to win, free practice, and lessons.</source>
        <translation>可以赢星星的闯关路线、自由练习和课程。</translation>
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
        <source>Your own game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Numbers go up to 10^100, and may be typed like 1,000,000 or 1e6 or 10^9+7.</source>
        <translation>数最大可到 10^100，可以写成 1,000,000、1e6 或 10^9+7。</translation>
    </message>
    <message>
        <source>Show or hide the traps.</source>
        <translation>显示或隐藏陷阱。</translation>
    </message>
    <message>
        <source>A trap is a losing position: whoever must move from it loses against perfect play. From any other position, some move leads to a trap. Find that move, every turn, and you win.</source>
        <translation>陷阱就是必败态：如果对手不犯错，轮到谁走谁就输。从其他任何局面出发，总有一步能走到陷阱。每次都找到这一步，你就赢了。</translation>
    </message>
    <message>
        <source>A map of the traps, and a test of your own rule.</source>
        <translation>查看陷阱的地图，检验你自己的规律。</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>陷阱</translation>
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
    <name>IdeaPage</name>
    <message>
        <source>You found the big idea!</source>
        <translation>你发现了大秘诀！</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>你的闯关路线</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
</context>
<context>
    <name>InventBar</name>
    <message>
        <source>Play it</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机来一个</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Pictures that games make</source>
        <translation>游戏画出的图案</translation>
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
    <name>LessonMap</name>
    <message>
        <source>Chapter {number}</source>
        <translation>第 {number} 章</translation>
    </message>
    <message>
        <source>The big idea</source>
        <translation>大秘诀</translation>
    </message>
    <message>
        <source>My summary</source>
        <translation>我的小结</translation>
    </message>
    <message>
        <source>You found it! Here it is again, with a picture.</source>
        <translation>你发现了！再配上图看一看。</translation>
    </message>
    <message>
        <source>This is for you to find! Win the last stage, and it will be here.</source>
        <translation>这要靠你自己发现！赢下最后一关，它就会出现在这里。</translation>
    </message>
    <message>
        <source>Your stars in this lesson, to show to your teacher or to print.</source>
        <translation>你在这个课程里得到的星星，可以给老师看，也可以打印。</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>暂时跳过</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看一看</translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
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
</context>
<context>
    <name>Map</name>
    <message>
        <source>Right</source>
        <translation>答对了</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错了</translation>
    </message>
    <message>
        <source>One move away</source>
        <translation>一步可达</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Drag to rewrap</source>
        <translation>拖动可改变行宽</translation>
    </message>
    <message>
        <source>repeats every {period}</source>
        <translation>每 {period} 重复一次</translation>
    </message>
</context>
<context>
    <name>MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Free practice</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日一题</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>你的闯关路线</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>你的课程</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>返回编辑</translation>
    </message>
</context>
<context>
    <name>MapTable</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Every k</source>
        <translation>每个 k</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Nim 值</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Clear the guesses</source>
        <translation>清除猜测</translation>
    </message>
    <message>
        <source>Check the guesses</source>
        <translation>检查猜测</translation>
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
        <source>Play from {number}</source>
        <translation>从 {number} 开始玩</translation>
    </message>
</context>
<context>
    <name>MarkView</name>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Which?</source>
        <translation>是哪些？</translation>
    </message>
    <message>
        <source>Back to my marks</source>
        <translation>回到我的标记</translation>
    </message>
    <message>
        <source>Play {cell}</source>
        <translation>试玩 {cell}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
</context>
<context>
    <name>MarkingMap</name>
    <message>
        <source>Marks: {marks}.</source>
        <translation>已标记：{marks}。</translation>
    </message>
    <message>
        <source>{cell}, marked for you.</source>
        <translation>{cell}，已为你标好。</translation>
    </message>
    <message>
        <source>{cell}, the game is over.</source>
        <translation>{cell}，游戏已结束。</translation>
    </message>
    <message>
        <source>{cell}, marked by mistake.</source>
        <translation>{cell}，标错了。</translation>
    </message>
    <message>
        <source>{cell}, marked rightly.</source>
        <translation>{cell}，标对了。</translation>
    </message>
    <message>
        <source>{cell}, marked.</source>
        <translation>{cell}，已标记。</translation>
    </message>
    <message>
        <source>{cell}, not marked.</source>
        <translation>{cell}，未标记。</translation>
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
        <source>Print a &amp;worksheet or board…</source>
        <translation>打印练习纸或棋盘(&amp;W)…</translation>
    </message>
    <message>
        <source>Solve a list of ga&amp;mes…</source>
        <translation>批量求解(&amp;M)…</translation>
    </message>
    <message>
        <source>Names, colours and &amp;score…</source>
        <translation>名字、颜色和比分(&amp;S)…</translation>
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
        <source>&amp;Teacher</source>
        <translation>教师(&amp;T)</translation>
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
        <source>&amp;Edit the open lesson</source>
        <translation>编辑当前课程(&amp;E)</translation>
    </message>
    <message>
        <source>Save for a c&amp;lass…</source>
        <translation>保存为课堂对局(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Make a lesson…</source>
        <translation>制作课程(&amp;M)…</translation>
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
        <source>&amp;How the class did</source>
        <translation>全班成绩(&amp;H)</translation>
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
    <name>MoveList</name>
    <message>
        <source>No moves yet.</source>
        <translation>还没有人走。</translation>
    </message>
    <message>
        <source>A cross marks a move that threw away a win.</source>
        <translation>叉号表示错失胜机的一步。</translation>
    </message>
    <message>
        <source>Click a move to look at it.</source>
        <translation>点击任意一步即可查看。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法记录</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>From {position} you could leave</source>
        <translation>从 {position} 可以留下</translation>
    </message>
    <message>
        <source>From {position} there is no move.</source>
        <translation>从 {position} 无步可走。</translation>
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
    <name>MovesEditor</name>
    <message>
        <source>Draw the moves</source>
        <translation>画出走法</translation>
    </message>
    <message>
        <source>Write the moves</source>
        <translation>写出走法</translation>
    </message>
    <message>
        <source>Click a square to let the piece jump there. Click again to let it slide on that way.</source>
        <translation>点一个格子，棋子就能跳到那里。再点一次，就能沿这个方向一直滑。</translation>
    </message>
    <message>
        <source>One move a line. A new letter, other than k, is a number that the player chooses.</source>
        <translation>每行一种走法。除 k 以外，新的字母表示由玩家选的数。</translation>
    </message>
    <message>
        <source>These moves cannot be drawn. A click on the pad starts a new piece.</source>
        <translation>这些走法画不出来。点一下画板，就会新建一枚棋子。</translation>
    </message>
    <message>
        <source>Some of the moves reach beyond the pad.</source>
        <translation>有些走法超出了画板。</translation>
    </message>
    <message>
        <source>The written moves have a mistake.</source>
        <translation>写出的走法有错误。</translation>
    </message>
    <message>
        <source>The piece cannot move yet. Click a square.</source>
        <translation>棋子还不会走。请点一个格子。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>画</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写</translation>
    </message>
</context>
<context>
    <name>MovesText</name>
    <message>
        <source>The moves, one a line</source>
        <translation>走法，每行一种</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Your name and your stars stay on this computer.</source>
        <translation>你的名字和星星只保存在这台电脑上。</translation>
    </message>
</context>
<context>
    <name>NeighboursDrawing</name>
    <message>
        <source>mirror</source>
        <translation>镜子</translation>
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
    <name>OpponentPicker</name>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Names and colours…</source>
        <translation>名字和颜色…</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>两个人在这台电脑上轮流走。</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>The piece’s moves. The arrows choose a square, and Space changes it.</source>
        <translation>棋子的走法。用方向键选格子，按空格键更改。</translation>
    </message>
    <message>
        <source>{square}: no move</source>
        <translation>{square}：不能走</translation>
    </message>
    <message>
        <source>{square}: a slide</source>
        <translation>{square}：滑行</translation>
    </message>
    <message>
        <source>{square}: a jump</source>
        <translation>{square}：跳</translation>
    </message>
</context>
<context>
    <name>PairingPanel</name>
    <message>
        <source>It has a partner.</source>
        <translation>它已经有伙伴了。</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Put a counter on every number. Take it off to knock that skittle down.</source>
        <translation>在每个数字上放一枚棋子。拿走棋子就是击倒那个木瓶。</translation>
    </message>
    <message>
        <source>skittles in each row</source>
        <translation>每排的木瓶数</translation>
    </message>
    <message>
        <source>A grey bridge joins two skittles that stand side by side.</source>
        <translation>灰色小桥连着的两个木瓶是相邻的。</translation>
    </message>
    <message>
        <source>Put a counter on every petal. Take it off to pick that petal.</source>
        <translation>在每片花瓣上放一枚棋子。拿走棋子就是摘下那片花瓣。</translation>
    </message>
    <message>
        <source>how many petals</source>
        <translation>花瓣数</translation>
    </message>
    <message>
        <source>Put a counter on every circle. Take them from the highest number down.</source>
        <translation>在每个圆圈上放一枚棋子。从最大的数字开始往下取。</translation>
    </message>
    <message>
        <source>stones in each pile</source>
        <translation>每堆的石子数</translation>
    </message>
    <message>
        <source>how many stones</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>Pile {number}</source>
        <translation>第 {number} 堆</translation>
    </message>
    <message>
        <source>biscuits on each plate</source>
        <translation>每盘的饼干数</translation>
    </message>
    <message>
        <source>Right plate</source>
        <translation>右盘</translation>
    </message>
    <message>
        <source>Left plate</source>
        <translation>左盘</translation>
    </message>
    <message>
        <source>across, up</source>
        <translation>横向，纵向</translation>
    </message>
    <message>
        <source>At the end of a row, follow the arrow.</source>
        <translation>走到一行的尽头，就顺着箭头走。</translation>
    </message>
    <message>
        <source>Put one counter on Start. Both players move it.</source>
        <translation>在“起点”放一枚棋子。两人都走这枚棋子。</translation>
    </message>
    <message>
        <source>Put a counter down for each chip. Chips may pass each other or share a cell.</source>
        <translation>按标记放好每枚棋子。棋子可以互相越过，也可以同在一格。</translation>
    </message>
    <message>
        <source>the cell of each chip</source>
        <translation>每枚棋子所在的格</translation>
    </message>
    <message>
        <source>which cell</source>
        <translation>第几格</translation>
    </message>
    <message>
        <source>Chip {numbers}</source>
        <translation>棋子 {numbers}</translation>
    </message>
    <message>
        <source>Put one counter on Start. Both players move it, to the number that they say.</source>
        <translation>在“起点”放一枚棋子。谁报数，谁就把它移到所报的数上。</translation>
    </message>
    <message>
        <source>count on from</source>
        <translation>从几往后数</translation>
    </message>
    <message>
        <source>This start allows no move, so there is nothing to play.</source>
        <translation>这个开局无步可走，没法玩。</translation>
    </message>
    <message>
        <source>These rules are too long to share a page with a board.</source>
        <translation>规则太长，无法和棋盘印在同一页上。</translation>
    </message>
    <message>
        <source>Close this window and set a smaller one: numbers up to {most} fit.</source>
        <translation>请关闭此窗口，把开局改小：不超过 {most} 的数都放得下。</translation>
    </message>
    <message>
        <source>This start is too large for a board on one page, with room for real counters.</source>
        <translation>这个开局太大，一页纸画不下能放真棋子的棋盘。</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>有毒</translation>
    </message>
    <message>
        <source>Players:</source>
        <translation>玩家：</translation>
    </message>
    <message>
        <source>Fill in a row for each game. Take turns to begin, and try other starts too.</source>
        <translation>每局填一行。轮流先走，也试试别的起点。</translation>
    </message>
    <message>
        <source>What do you notice? When would you choose to begin?</source>
        <translation>你发现了什么？什么时候你会选择先走？</translation>
    </message>
    <message>
        <source>Game no.</source>
        <translation>第几局</translation>
    </message>
    <message>
        <source>Who began?</source>
        <translation>谁先走？</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>谁赢了？</translation>
    </message>
    <message>
        <source>Heap as many counters on each plate as it says, and keep some spare. To split a pile, push it apart on its plate.</source>
        <translation>按每个盘子上的数摆好棋子，再留一些备用。要拆开一堆，就在盘子里把它分开。</translation>
    </message>
    <message>
        <source>A pile can grow past {most} in this game, which is too many for counters. Play it with pencil and paper instead.</source>
        <translation>这个游戏里一堆可能超过 {most}，棋子不够摆。请改用纸和笔来玩。</translation>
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
        <source>was {size}</source>
        <translation>原来是 {size}</translation>
    </message>
    <message>
        <source>Pile {number}</source>
        <translation>第 {number} 堆</translation>
    </message>
    <message>
        <source>more</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>{pile}: take {takes}</source>
        <translation>{pile}：可取 {takes}</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>还有 {count} 颗</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>还有 {count} 颗</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Watch {first} play {second}</source>
        <translation>观看：{first}对{second}</translation>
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
        <source>Your turn</source>
        <translation>轮到你了</translation>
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
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Who should start?</source>
        <translation>谁先走？</translation>
    </message>
    <message>
        <source>{player} wins!</source>
        <translation>{player}赢了！</translation>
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
        <source>Who should start? Choose well, and you can win.</source>
        <translation>谁先走？选对了，你就能赢。</translation>
    </message>
    <message>
        <source>Press the space bar for the computer’s move.</source>
        <translation>按空格键让电脑走。</translation>
    </message>
    <message>
        <source>{player} is thinking…</source>
        <translation>{player}正在思考…</translation>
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
        <source>This is a trap: a losing position.</source>
        <translation>这是陷阱，也就是必败态。</translation>
    </message>
    <message>
        <source>No number to say is within reach.</source>
        <translation>现在够不着任何该抢的数。</translation>
    </message>
    <message>
        <source>To be sure of winning: {move}</source>
        <translation>想要稳赢：{move}</translation>
    </message>
    <message>
        <source>{player} never slips, so you cannot win from here.</source>
        <translation>{player}从不失误，所以现在你赢不了了。</translation>
    </message>
    <message>
        <source>{player} never slips, and from this start you could not win.</source>
        <translation>{player}从不失误，这个开局你是赢不了的。</translation>
    </message>
    <message>
        <source>{player} never slips, so you cannot win from here. You could before.</source>
        <translation>{player}从不失误，所以现在你赢不了了。之前你有机会。</translation>
    </message>
    <message>
        <source>From this start, you can win only if {player} slips.</source>
        <translation>这个开局，只有{player}走错，你才能赢。</translation>
    </message>
    <message>
        <source>{nudge} Press Hint again for the move.</source>
        <translation>{nudge}再按一次“提示”可看走法。</translation>
    </message>
    <message>
        <source>The slip was the choice of who starts.</source>
        <translation>失误在于选错了谁先走。</translation>
    </message>
    <message>
        <source>No move of yours was a slip.</source>
        <translation>你没有一步是失误。</translation>
    </message>
    <message>
        <source>From this start, go second to win.</source>
        <translation>这个开局，后走才能赢。</translation>
    </message>
    <message>
        <source>From this start, go first to win.</source>
        <translation>这个开局，先走才能赢。</translation>
    </message>
    <message>
        <source>Would you like to be the one to move from here? Press Hint again for the answer.</source>
        <translation>这个局面轮到你走，你愿意吗？再按一次“提示”可看答案。</translation>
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
        <source>&amp;Why?</source>
        <translation>为什么？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>着法(&amp;M)</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>全部游戏(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;urprise me</source>
        <translation>随机开局(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Computer waits for the space bar</source>
        <translation>电脑等按空格键再走(&amp;C)</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>退出 (Esc)</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>修改游戏</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>该抢的数</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>陷阱</translation>
    </message>
</context>
<context>
    <name>PlayController</name>
    <message>
        <source>This game takes too long to work out for a surprise. Type a start of your own.</source>
        <translation>这个游戏算起来太久，无法随机开局。请自己输入开局。</translation>
    </message>
    <message>
        <source>This is an earlier position. Try again from here, or go back to the game.</source>
        <translation>这是之前的局面。可以从这里重下，或返回对局。</translation>
    </message>
    <message>
        <source>First choose who starts.</source>
        <translation>请先选择谁先走。</translation>
    </message>
    <message>
        <source>Wait for {player} to move.</source>
        <translation>请等{player}走完。</translation>
    </message>
</context>
<context>
    <name>PlayView</name>
    <message>
        <source>‹ Map</source>
        <translation>‹ 路线图</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Reset the score</source>
        <translation>比分清零</translation>
    </message>
    <message>
        <source>First player or team</source>
        <translation>第一位玩家或队伍</translation>
    </message>
    <message>
        <source>Names, colours and score</source>
        <translation>名字、颜色和比分</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Second player or team</source>
        <translation>第二位玩家或队伍</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Games won by {player}: {count}</source>
        <translation>{player}获胜局数：{count}</translation>
    </message>
</context>
<context>
    <name>Practise</name>
    <message>
        <source>{earned} of {count} stars</source>
        <translation>{earned} / {count} 颗星</translation>
    </message>
    <message>
        <source>No name yet</source>
        <translation>还没有名字</translation>
    </message>
    <message>
        <source>The summary could not be printed.</source>
        <translation>无法打印小结。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>PupilButton</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>Change my name…</source>
        <translation>修改我的名字…</translation>
    </message>
    <message>
        <source>Type my name…</source>
        <translation>输入我的名字…</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>新同学…</translation>
    </message>
    <message>
        <source>Remove this pupil…</source>
        <translation>移除这名学生…</translation>
    </message>
    <message>
        <source>Remove “{name}”, with all their stars and practice?</source>
        <translation>要移除“{name}”及其所有星星和练习记录吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PuzzlesView</name>
    <message>
        <source>Split the piles</source>
        <translation>把各堆分组</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>开始吧</translation>
    </message>
    <message>
        <source>Play on, or go back.</source>
        <translation>接着走，或者退回去。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Have another look. You can do it!</source>
        <translation>再看一看。你能行！</translation>
    </message>
    <message>
        <source>And here? Who should start?</source>
        <translation>这一局呢？该谁先走？</translation>
    </message>
    <message>
        <source>Can you win from here too?</source>
        <translation>从这里你也能赢吗？</translation>
    </message>
    <message>
        <source>You found the winning moves!</source>
        <translation>你找到了必胜走法！</translation>
    </message>
    <message>
        <source>You beat {opponent}!</source>
        <translation>你赢了{opponent}！</translation>
    </message>
    <message>
        <source>But you gave {opponent} a chance to win.</source>
        <translation>不过，你给过{opponent}赢的机会。</translation>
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
    <name>Replies</name>
    <message>
        <source>{player}, in reply</source>
        <translation>{player}应对</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Learn the trick</source>
        <translation>学会诀窍</translation>
    </message>
    <message>
        <source>Swap who starts</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>看看错在哪</translation>
    </message>
    <message>
        <source>See the moves</source>
        <translation>查看着法</translation>
    </message>
    <message>
        <source>Challenge {player}</source>
        <translation>挑战{player}</translation>
    </message>
    <message>
        <source>The players changed during this game, so it is not scored.</source>
        <translation>这一局中途换了玩家，所以不计分。</translation>
    </message>
    <message>
        <source>That is {count} in a row!</source>
        <translation>已经连赢 {count} 局了！</translation>
    </message>
    <message>
        <source>Was it luck, or could you do it every time?</source>
        <translation>是运气好，还是每次都能做到？</translation>
    </message>
    <message>
        <source>Good game! You had a chance to win.</source>
        <translation>下得不错！你本来有机会赢。</translation>
    </message>
    <message>
        <source>Good game! Choosing who starts decided it.</source>
        <translation>下得不错！胜负在选谁先走时就定了。</translation>
    </message>
    <message>
        <source>Good game! You made no slip: the start decided it.</source>
        <translation>下得不错！你没有失误，胜负在开局就定了。</translation>
    </message>
    <message>
        <source>Good game! Have another go.</source>
        <translation>下得不错！再来一局吧。</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>How the class did</source>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>{lesson}: how the class did</source>
        <translation>{lesson}：全班成绩</translation>
    </message>
    <message>
        <source>The table shows each first go. A slip is a wrong answer, or a win thrown away. Help is a hint.</source>
        <translation>表中是每关第一次的表现。“失误”指答错或错失胜机，“求助”指用了提示。</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Add results…</source>
        <translation>添加成绩…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Notes on the files</source>
        <translation>文件备注</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>清空表格</translation>
    </message>
    <message>
        <source>No results were found there. A zip file must be unpacked first.</source>
        <translation>那里没有找到成绩。压缩包要先解压。</translation>
    </message>
    <message>
        <source>Handed in: {count}</source>
        <translation>已交：{count}</translation>
    </message>
    <message>
        <source>On this computer: {count}</source>
        <translation>本机：{count}</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Drop files or a folder here. Nothing leaves this computer.</source>
        <translation>把文件或文件夹拖到这里。数据不会离开这台电脑。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Each pupil presses “Hand in”, and saves one file. Drop the files here.</source>
        <translation>每名学生按“交作业”，保存一个文件。把这些文件拖到这里。</translation>
    </message>
    <message>
        <source>Nobody has worked here yet</source>
        <translation>还没有人在这里做过</translation>
    </message>
    <message>
        <source>This table is for the lesson that is open, or the chapter that was in view.</source>
        <translation>这张表对应当前打开的课程，或刚才查看的那一章。</translation>
    </message>
    <message>
        <source>Last Stone results (*.laststone);;All files (*)</source>
        <translation>Last Stone 成绩 (*.laststone);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Add results</source>
        <translation>添加成绩</translation>
    </message>
    <message>
        <source>Add a folder of results</source>
        <translation>添加成绩文件夹</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>已保存为“{name}”。</translation>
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
    <name>ReviewKey</name>
    <message>
        <source>The slip</source>
        <translation>失误的一步</translation>
    </message>
    <message>
        <source>A winning move</source>
        <translation>能赢的一步</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>Play it out</source>
        <translation>走走看</translation>
    </message>
    <message>
        <source>Tell me the rule</source>
        <translation>告诉我规律</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>{traps} below {limit}</source>
        <translation>小于 {limit} 的{traps}</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Mark some guesses, and they are listed here.</source>
        <translation>标出你的猜测，它们会列在这里。</translation>
    </message>
    <message>
        <source>{traps}, when {name} = {value}</source>
        <translation>{name} = {value} 时：{traps}</translation>
    </message>
</context>
<context>
    <name>RuleTester</name>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The last position to check</source>
        <translation>检验到的最后一个局面</translation>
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
        <source>Test</source>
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
        <source>a runs across the map, and b runs up.</source>
        <translation>a 是图上的横向，b 是纵向。</translation>
    </message>
    <message>
        <source>c is the third pile.</source>
        <translation>c 是第三堆。</translation>
    </message>
    <message>
        <source>Use + − * div mod xor, min max abs, = ≠ &lt; &gt;, and, or, not.</source>
        <translation>可以使用 + − * div mod xor、min max abs、= ≠ &lt; &gt;、and、or、not。</translation>
    </message>
</context>
<context>
    <name>RuleView</name>
    <message>
        <source>Your own rule</source>
        <translation>你自己的规律</translation>
    </message>
    <message>
        <source>That is the rule! Now use it: who should start?</source>
        <translation>就是这条规律！来用一用：该谁先走？</translation>
    </message>
    <message>
        <source>Type your own idea. Even a guess will do!</source>
        <translation>输入你的想法，猜一猜也行！</translation>
    </message>
    <message>
        <source>I could not read that, so it costs nothing. Is it one of these?</source>
        <translation>我没看懂，这次不算。你是指下面的哪一个吗？</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Because…</source>
        <translation>因为……</translation>
    </message>
    <message>
        <source>Why does your rule work?</source>
        <translation>你的规律为什么成立？</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Why does your rule work? Say it your way: this is not marked.</source>
        <translation>你的规律为什么成立？用自己的话说，这题不评分。</translation>
    </message>
    <message>
        <source>You found the rule!</source>
        <translation>你找到了规律！</translation>
    </message>
    <message>
        <source>Test my rule</source>
        <translation>检验我的规律</translation>
    </message>
    <message>
        <source>Try another rule</source>
        <translation>换一条规律</translation>
    </message>
    <message>
        <source>Like this: the 5 times table. Or like this: 2, 7, 12</source>
        <translation>比如：5 的倍数。或者：2，7，12</translation>
    </message>
    <message>
        <source>Use words, or {names} for the numbers, like this: a + b = 6</source>
        <translation>用文字说，或者用 {names} 表示这些数，比如：a + b = 6</translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message>
        <source>Games won: {count}.</source>
        <translation>获胜局数：{count}。</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>下得好！</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>该走了</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>你来选</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>won</source>
        <translation>胜</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Let me choose who starts</source>
        <translation>让我选谁先走</translation>
    </message>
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
        <source>Who starts</source>
        <translation>谁先走</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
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
        <source>Takes with k can be mapped only for one pile, with no twist.</source>
        <translation>含 k 的取法，只有一堆且不加变化时才能画出地图。</translation>
    </message>
</context>
<context>
    <name>SmallGallery</name>
    <message>
        <source>All pictures</source>
        <translation>全部图案</translation>
    </message>
    <message>
        <source>Pictures that games make</source>
        <translation>游戏画出的图案</translation>
    </message>
</context>
<context>
    <name>StageForm</name>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Ask “Why?” at the end (not marked)</source>
        <translation>最后问“为什么？”（不评分）</translation>
    </message>
    <message>
        <source>The pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Title of the stage (optional)</source>
        <translation>关卡标题（可不填）</translation>
    </message>
    <message>
        <source>Instruction (optional)</source>
        <translation>说明（可不填）</translation>
    </message>
</context>
<context>
    <name>StageView</name>
    <message>
        <source>‹ Map</source>
        <translation>‹ 路线图</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>暂时跳过</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>StarterBar</name>
    <message>
        <source>I start</source>
        <translation>我先走</translation>
    </message>
    <message>
        <source>{player} starts</source>
        <translation>{player}先走</translation>
    </message>
</context>
<context>
    <name>Starts</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>以此为基础</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>one lap: {period}</source>
        <translation>一个周期：{period}</translation>
    </message>
    <message>
        <source>the same again, and so for ever</source>
        <translation>再来一遍，永远如此</translation>
    </message>
    <message>
        <source>a window</source>
        <translation>一个窗口</translation>
    </message>
    <message>
        <source>the same window again</source>
        <translation>同样的窗口再次出现</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Type my name…</source>
        <translation>输入我的名字…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>My stages</source>
        <translation>我的关卡</translation>
    </message>
</context>
<context>
    <name>ThirdPile</name>
    <message>
        <source>Third pile</source>
        <translation>第三堆</translation>
    </message>
    <message>
        <source>Third pile: {size}</source>
        <translation>第三堆：{size}</translation>
    </message>
</context>
<context>
    <name>ToldRule</name>
    <message>
        <source>Looking for the rule…</source>
        <translation>正在寻找规律…</translation>
    </message>
    <message>
        <source>Find it for every k</source>
        <translation>对所有 k 寻找规律</translation>
    </message>
    <message>
        <source>Copy Python</source>
        <translation>复制 Python</translation>
    </message>
    <message>
        <source>Copy C++</source>
        <translation>复制 C++</translation>
    </message>
    <message>
        <source>Copied, ready to paste.</source>
        <translation>已复制，可以粘贴了。</translation>
    </message>
</context>
<context>
    <name>TrapList</name>
    <message>
        <source>Gap</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Across, a</source>
        <translation>横向 a</translation>
    </message>
    <message>
        <source>Up, b</source>
        <translation>纵向 b</translation>
    </message>
    <message>
        <source>Gaps: {gaps}</source>
        <translation>间隔：{gaps}</translation>
    </message>
</context>
<context>
    <name>Trays</name>
    <message>
        <source>Taken</source>
        <translation>已取走</translation>
    </message>
    <message>
        <source>{player} took</source>
        <translation>{player}取走</translation>
    </message>
</context>
<context>
    <name>WaitingPage</name>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
</context>
<context>
    <name>WalkBar</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play through</source>
        <translation>自动播放</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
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
    <name>WhyPanel</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Still working it out…</source>
        <translation>仍在计算…</translation>
    </message>
    <message>
        <source>Who wins is not known.</source>
        <translation>不知道谁会赢。</translation>
    </message>
    <message>
        <source>Whoever starts can win.</source>
        <translation>先走的人能赢。</translation>
    </message>
    <message>
        <source>Whoever goes second can win.</source>
        <translation>后走的人能赢。</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
</context>
<context>
    <name>WhyTrue</name>
    <message>
        <source>Why it is true, shown for k = {k}</source>
        <translation>为什么成立（以 k = {k} 为例）</translation>
    </message>
    <message>
        <source>Why it is true</source>
        <translation>为什么成立</translation>
    </message>
</context>
<context>
    <name>WorkPanel</name>
    <message>
        <source>This pupil’s work</source>
        <translation>这名学生的作业</translation>
    </message>
    <message>
        <source>In the whole class</source>
        <translation>全班情况</translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>目前没有错误。</translation>
    </message>
    <message>
        <source>No answers or words to show.</source>
        <translation>没有可显示的回答或文字。</translation>
    </message>
    <message>
        <source>{time}, as “{file}”</source>
        <translation>{time}，文件名“{file}”</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已交作业</translation>
    </message>
    <message>
        <source>The work of {name}</source>
        <translation>{name}的作业</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>It is your turn. Write a winning move, or “none” if there is none.</source>
        <translation>轮到你走。写出一种必胜走法；如果没有，就写“无”。</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Why does it work? Explain it to a friend.</source>
        <translation>它为什么成立？讲给朋友听。</translation>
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
        <source>To be sure of winning, would you go first or second? Tick one.</source>
        <translation>想要稳赢，你选先手还是后手？勾选一个。</translation>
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
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>The rule, and why</source>
        <translation>规律和理由</translation>
    </message>
    <message>
        <source>My rules:</source>
        <translation>我的规律：</translation>
    </message>
    <message>
        <source>Why:</source>
        <translation>理由：</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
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
        <source>Print a worksheet or board</source>
        <translation>打印练习纸或棋盘</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Play board</source>
        <translation>游戏棋盘</translation>
    </message>
    <message>
        <source>Recording sheet</source>
        <translation>记录表</translation>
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
        <source>What to print</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Title or class (optional)</source>
        <translation>标题或班级（可选）</translation>
    </message>
    <message>
        <source>Printed at full size, it takes counters up to {size} mm across.</source>
        <translation>按实际大小打印，可放直径不超过 {size} 毫米的棋子。</translation>
    </message>
    <message>
        <source>The pages could not be printed. Try Save as PDF.</source>
        <translation>无法打印。请试试“保存为 PDF”。</translation>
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
        <source>Print one for each pair of players.</source>
        <translation>每两人打印一张。</translation>
    </message>
    <message>
        <source>The answer key has a page of its own.</source>
        <translation>答案单独占一页。</translation>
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
</context>
<context>
    <name>ZoomBar</name>
    <message>
        <source>Whole page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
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
        <source>Stones in each pile</source>
        <translation>每堆的石子数</translation>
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
        <source>Long jump</source>
        <translation>远跳</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>可以取</translation>
    </message>
    <message>
        <source>{only}</source>
        <translation>{only}</translation>
    </message>
    <message>
        <source>The number of winning moves is not known.</source>
        <translation>必胜走法的数目未知。</translation>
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
        <source>{player} {did} and said {left}.</source>
        <translation>{player}{did}，报出 {left}。</translation>
    </message>
    <message>
        <source>{count} skittles left.</source>
        <translation>还剩 {count} 个木瓶。</translation>
    </message>
    <message>
        <source>One skittle left.</source>
        <translation>还剩一个木瓶。</translation>
    </message>
    <message>
        <source>A 2 hits the two beside it.</source>
        <translation>点 2 可击倒它两边的木瓶。</translation>
    </message>
    <message>
        <source>{count} petals left.</source>
        <translation>还剩 {count} 片花瓣。</translation>
    </message>
    <message>
        <source>One petal left.</source>
        <translation>还剩一片花瓣。</translation>
    </message>
    <message>
        <source>A 2 picks the two beside it.</source>
        <translation>点 2 可摘下它两边的花瓣。</translation>
    </message>
    <message>
        <source>Still there: no. {places}.</source>
        <translation>还剩：{places} 号。</translation>
    </message>
    <message>
        <source>{first}–{last}</source>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>Take {takes}: click a stone or a button.</source>
        <translation>取 {takes}：点击石子或按钮。</translation>
    </message>
    <message>
        <source>{player} {did} and left {left}.</source>
        <translation>{player}{did}，剩下 {left}。</translation>
    </message>
    <message>
        <source>{player} {did} from pile {pile} and left {left} there.</source>
        <translation>{player}从第 {pile} 堆{did}，该堆剩下 {left}。</translation>
    </message>
    <message>
        <source>{player} {did} and landed on {left}.</source>
        <translation>{player}{did}，到了 {left}。</translation>
    </message>
    <message>
        <source>{player} moved chip {pile} by {take} and landed on {left}.</source>
        <translation>{player}把第 {pile} 枚棋子走了 {take} 格，到了 {left}。</translation>
    </message>
    <message>
        <source>{player} {did}, and left {left}.</source>
        <translation>{player}{did}，剩下 {left}。</translation>
    </message>
    <message>
        <source>You may add</source>
        <translation>可以加</translation>
    </message>
    <message>
        <source>{count} may be a pile, or the count of what follows. {if_a_count} If it is a pile, write an empty pile beside it: “{line}”.</source>
        <translation>{count} 可能是一堆，也可能是后面内容的个数。{if_a_count}如果它是一堆，请在旁边写一个空堆：“{line}”。</translation>
    </message>
    <message>
        <source>{count} may be a pile, or the count of the piles below. If it is the count, add --counted. If it is a pile, put all the piles on one line.</source>
        <translation>{count} 可能是一堆，也可能是下面的堆数。如果是堆数，请加上 --counted。如果是一堆，请把所有的堆写在同一行。</translation>
    </message>
    <message>
        <source>If it is the count, choose several piles with counts (--counted).</source>
        <translation>如果它是个数，请选择“多堆，带个数”（--counted）。</translation>
    </message>
    <message>
        <source>The count of piles is {count}, but the number of piles is {found}.</source>
        <translation>给出的堆数是 {count}，但实际有 {found} 堆。</translation>
    </message>
    <message>
        <source>{count} may be a pile, or the count of the queries below. If it is the count, use batch --piles --counted. If it is a pile, put all the piles on one line.</source>
        <translation>{count} 可能是一堆，也可能是下面询问的个数。如果是个数，请用 batch --piles --counted。如果是一堆，请把所有的堆写在同一行。</translation>
    </message>
    <message>
        <source>If it is a count, delete it and put each position on one line. With --counted, the number of queries comes first, and each query has its count of piles.</source>
        <translation>如果它是个数，请删掉它，每个局面写一行。使用 --counted 时，先写询问的个数，每个询问再写自己的堆数。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Click your move on the board, or a button.</source>
        <translation>在棋盘上点出你的走法，或点一个按钮。</translation>
    </message>
    <message>
        <source>That move is not allowed. {rule}</source>
        <translation>不能这样走。{rule}</translation>
    </message>
    <message>
        <source>Show the &amp;traps</source>
        <translation>显示陷阱(&amp;T)</translation>
    </message>
    <message>
        <source>a trap for the other player</source>
        <translation>这对另一方是陷阱</translation>
    </message>
    <message>
        <source>Trap: a losing position. Put your opponent there.</source>
        <translation>陷阱：必败态。把它留给对手。</translation>
    </message>
    <message>
        <source>This is a trap: a losing position. So no move is marked.</source>
        <translation>现在就是陷阱（必败态），所以没有标出任何走法。</translation>
    </message>
    <message>
        <source>Leave {left}.</source>
        <translation>留下 {left}。</translation>
    </message>
    <message>
        <source>leaving {left}</source>
        <translation>留下 {left}</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>走了一步</translation>
    </message>
    <message>
        <source>You could leave {left}, {why}.</source>
        <translation>你本可以留下 {left}，{why}。</translation>
    </message>
    <message>
        <source>Move a chip to a mark to leave a trap: a losing position.</source>
        <translation>把一枚棋子走到标记处，就能留下陷阱（必败态）。</translation>
    </message>
    <message>
        <source>Not known: rules are proved only for one pile.</source>
        <translation>未知：只能证明单堆游戏的规律。</translation>
    </message>
    <message>
        <source>Not known: nim values are proved only for takes without k.</source>
        <translation>未知：只有可取数量不含 k 时，才能证明 Nim 值。</translation>
    </message>
    <message>
        <source>your rule says {said}, but the nim value is {value}.</source>
        <translation>你的规律算出 {said}，其实 Nim 值是 {value}。</translation>
    </message>
    <message>
        <source>It holds for the range checked: {names} from 0 to {last}.</source>
        <translation>在检验的范围内成立：{names} 从 0 到 {last}。</translation>
    </message>
    <message>
        <source>It holds for the range checked: {names} from 0 to {last}, and k from {low} to {high}.</source>
        <translation>在检验的范围内成立：{names} 从 0 到 {last}，k 从 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>It holds for the range checked: {names} from 0 to {last}, and k from {low} to {high} in steps of {step}.</source>
        <translation>在检验的范围内成立：{names} 从 0 到 {last}，k 从 {low} 到 {high}，步长 {step}。</translation>
    </message>
    <message>
        <source>Move {number} is against the rules.</source>
        <translation>第 {number} 步不符合规则。</translation>
    </message>
    <message>
        <source>This game is too large for a rule to be tested. Choose a smaller start or takes.</source>
        <translation>这个游戏太大，无法检验规律。请把开局或可取数量改小一点。</translation>
    </message>
    <message>
        <source>This game is too large for me to be sure of that rule. Say it another way.</source>
        <translation>这个游戏太大，我没法确定这条规律对不对。换一种说法吧。</translation>
    </message>
    <message>
        <source>I tried it on every position up to {last}, and it always works.</source>
        <translation>我把 {last} 以内的每个局面都试过了，每次都对。</translation>
    </message>
    <message>
        <source>I proved that it always works.</source>
        <translation>我证明了它永远是对的。</translation>
    </message>
    <message>
        <source>“{text}” is not clear. Did you mean {meanings}?</source>
        <translation>“{text}”的意思不清楚。你是想写{meanings}吗？</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>Takes have one parameter, called k or m. Put a number in place of one of the two.</source>
        <translation>可取数量只能有一个参数，叫 k 或 m。请把其中一个换成数。</translation>
    </message>
    <message>
        <source>Read as: {rule}.</source>
        <translation>理解为：{rule}。</translation>
    </message>
    <message>
        <source>Read as: the nim value is {rule}.</source>
        <translation>理解为：Nim 值是 {rule}。</translation>
    </message>
    <message>
        <source>It was read as starting at 0. To start elsewhere, write: start at 2 and add {step}.</source>
        <translation>这里按从 0 开始来理解。想从别的数开始，可以写：从 2 开始，每次加 {step}。</translation>
    </message>
    <message>
        <source>A nim value is a number, such as {name} mod 3. This is a condition.</source>
        <translation>Nim 值是一个数，例如 {name} mod 3。你写的是一个条件。</translation>
    </message>
    <message>
        <source>n is the size of the pile, so “{text}” allows no move from a pile above 2. Did you mean {meanings}?</source>
        <translation>n 是这一堆的大小，所以按“{text}”，一堆多于 2 颗时就没法走了。你是想写{meanings}吗？</translation>
    </message>
    <message>
        <source>n is the size of the pile, so “{text}” allows no move from a pile above 2. Write takes like 1..n/2, or name them, like odd or squares.</source>
        <translation>n 是这一堆的大小，所以按“{text}”，一堆多于 2 颗时就没法走了。可取数量可以写成 1..n/2，也可以写名称，如“奇数”或“平方数”。</translation>
    </message>
    <message>
        <source>“{text}” needs a take on each side. Add the missing one, or delete the word.</source>
        <translation>“{text}”的两边都要有可取数量。请补上缺的那个，或删掉这个词。</translation>
    </message>
    <message>
        <source>n cannot be in a power, as it is the size of the pile. Use + − * and /, or name the takes, like squares or powers of 2.</source>
        <translation>n 是这一堆的大小，不能用在乘方里。请用 + − * 和 /，或者写名称，如“平方数”或“2 的幂”。</translation>
    </message>
    <message>
        <source>{numbers}, from {least} on</source>
        <translation>{numbers}（从 {least} 起）</translation>
    </message>
    <message>
        <source>one of {numbers} and so on</source>
        <translation>{numbers} 等数中的一个</translation>
    </message>
    <message>
        <source>{numbers}, as far as {last}</source>
        <translation>{numbers}（到 {last} 为止）</translation>
    </message>
    <message>
        <source>Here ^ is a power. For XOR, write xor.</source>
        <translation>这里的 ^ 表示乘方。异或请写 xor。</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number. It can stand inside floor( ).</source>
        <translation>“{text}”不是整数。可以把它放在 floor( ) 里。</translation>
    </message>
    <message>
        <source>Rules use whole numbers. Write div or mod in place of “{text}”, or put it inside floor( ).</source>
        <translation>规律只用整数。请用 div 或 mod 代替“{text}”，或把它放在 floor( ) 里。</translation>
    </message>
    <message>
        <source>“{text}” can mean two things. Type “{one}” or “{other}”.</source>
        <translation>“{text}”可能有两种意思。请输入“{one}”或“{other}”。</translation>
    </message>
    <message>
        <source>the two numbers are (0, 0), (1, 2), (3, 5), (4, 7) or a later pair, in either order</source>
        <translation>两个数是 (0, 0)、(1, 2)、(3, 5)、(4, 7) 或后面的某一对，顺序不限</translation>
    </message>
    <message>
        <source>Starting where? Say it like this: start at 2 and add {step}.</source>
        <translation>从几开始呢？可以这样说：从 2 开始，每次加 {step}。</translation>
    </message>
    <message>
        <source>It is not clear how “{text}” goes on. Check the numbers, and add a few more.</source>
        <translation>看不出“{text}”接下去是什么。检查一下这些数，再多写几个。</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>平方数</translation>
    </message>
    <message>
        <source>a cube</source>
        <translation>立方数</translation>
    </message>
    <message>
        <source>a triangular number</source>
        <translation>三角形数</translation>
    </message>
    <message>
        <source>a prime</source>
        <translation>质数</translation>
    </message>
    <message>
        <source>a Fibonacci number</source>
        <translation>斐波那契数</translation>
    </message>
    <message>
        <source>one of {numbers}</source>
        <translation>{numbers} 中的一个</translation>
    </message>
    <message>
        <source>{first}, or {second}</source>
        <translation>{first}，或者 {second}</translation>
    </message>
    <message>
        <source>a multiple of {number}</source>
        <translation>{number} 的倍数</translation>
    </message>
    <message>
        <source>Which are the traps? Click to guess.</source>
        <translation>哪些是陷阱？点一点，猜一猜。</translation>
    </message>
    <message>
        <source>Trap: a losing position</source>
        <translation>陷阱：必败态</translation>
    </message>
    <message>
        <source>No trap</source>
        <translation>不是陷阱</translation>
    </message>
    <message>
        <source>Show the traps</source>
        <translation>显示陷阱</translation>
    </message>
    <message>
        <source>From {place} you can leave {targets}.</source>
        <translation>从 {place} 可以留下 {targets}。</translation>
    </message>
    <message>
        <source>Is {place} a trap?</source>
        <translation>{place} 是陷阱吗？</translation>
    </message>
    <message>
        <source>{place} is a trap: no move from it leaves another trap.</source>
        <translation>{place} 是陷阱：从它怎么走都到不了别的陷阱。</translation>
    </message>
    <message>
        <source>{place} is no trap.</source>
        <translation>{place} 不是陷阱。</translation>
    </message>
    <message>
        <source>From {place} you can reach the trap at {after}.</source>
        <translation>从 {place} 可以走到陷阱 {after}。</translation>
    </message>
    <message>
        <source>{place} is a trap: no move is left.</source>
        <translation>{place} 是陷阱：已经无步可走。</translation>
    </message>
    <message>
        <source>{place} is no trap: the other player made the last move, and lost.</source>
        <translation>{place} 不是陷阱：对方走了最后一步，已经输了。</translation>
    </message>
    <message>
        <source>You guess that {place} is a trap.</source>
        <translation>你猜 {place} 是陷阱。</translation>
    </message>
    <message>
        <source>You guess that {place} is no trap.</source>
        <translation>你猜 {place} 不是陷阱。</translation>
    </message>
    <message>
        <source>Whatever can reach {place} in one move is no trap. Strike it out!</source>
        <translation>一步能走到 {place} 的都不是陷阱。把它们划掉！</translation>
    </message>
    <message>
        <source>The traps</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>What do you notice? It is a trap when…</source>
        <translation>你发现了什么？陷阱都是……</translation>
    </message>
    <message>
        <source>The only trap is {only}.</source>
        <translation>唯一的陷阱是 {only}。</translation>
    </message>
    <message>
        <source>The traps repeat every {period}.</source>
        <translation>陷阱每 {period} 重复一次。</translation>
    </message>
    <message>
        <source>A trap exactly when n mod {period} = {remainders}.</source>
        <translation>是陷阱当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>From {start} on, the traps repeat every {period}.</source>
        <translation>从 {start} 起，陷阱每 {period} 重复一次。</translation>
    </message>
    <message>
        <source>From {start} on, a trap exactly when n mod {period} = {remainders}.</source>
        <translation>从 {start} 起，是陷阱当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>n is the position. Write “multiples of 5”, “2, 7, 12, ...” or “n mod 5 = 2”.</source>
        <translation>n 表示局面。可以写“5 的倍数”、“2, 7, 12, ...”或“n mod 5 = 2”。</translation>
    </message>
    <message>
        <source>Which numbers should you say? Click to guess.</source>
        <translation>该抢哪些数？点一点，猜一猜。</translation>
    </message>
    <message>
        <source>A number to say: whoever says it can be sure to win.</source>
        <translation>该抢的数：谁报出它，谁就能稳赢。</translation>
    </message>
    <message>
        <source>A number to say</source>
        <translation>该抢的数</translation>
    </message>
    <message>
        <source>Not to say</source>
        <translation>不该报</translation>
    </message>
    <message>
        <source>Show what to say</source>
        <translation>显示该抢的数</translation>
    </message>
    <message>
        <source>After {place} you can say {targets}.</source>
        <translation>{place} 之后可以报 {targets}。</translation>
    </message>
    <message>
        <source>Is {place} a number to say?</source>
        <translation>{place} 是该抢的数吗？</translation>
    </message>
    <message>
        <source>Say {place}: whatever comes next, you can win.</source>
        <translation>报 {place}：不管对方接着报什么，你都能赢。</translation>
    </message>
    <message>
        <source>Do not say {place}.</source>
        <translation>别报 {place}。</translation>
    </message>
    <message>
        <source>Do not say {place}: the other player can then say {after}.</source>
        <translation>别报 {place}：对方接着就能报 {after}。</translation>
    </message>
    <message>
        <source>Whoever says {place} wins.</source>
        <translation>报出 {place} 的人赢。</translation>
    </message>
    <message>
        <source>Whoever says {place} loses.</source>
        <translation>报出 {place} 的人输。</translation>
    </message>
    <message>
        <source>You guess that {place} is a number to say.</source>
        <translation>你猜 {place} 是该抢的数。</translation>
    </message>
    <message>
        <source>You guess that {place} is not a number to say.</source>
        <translation>你猜 {place} 不是该抢的数。</translation>
    </message>
    <message>
        <source>Never say a number from which {place} can be reached. Strike them out!</source>
        <translation>一步能到 {place} 的数都不能报。把它们划掉！</translation>
    </message>
    <message>
        <source>The numbers to say</source>
        <translation>该抢的数</translation>
    </message>
    <message>
        <source>What do you notice? Say a number when…</source>
        <translation>你发现了什么？该抢的数都是……</translation>
    </message>
    <message>
        <source>The only number to say is {only}.</source>
        <translation>唯一该抢的数是 {only}。</translation>
    </message>
    <message>
        <source>The numbers to say repeat every {period}.</source>
        <translation>该抢的数每 {period} 重复一次。</translation>
    </message>
    <message>
        <source>Say n exactly when n mod {period} = {remainders}.</source>
        <translation>该抢 n 当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>Up to {start}, the numbers to say repeat every {period}.</source>
        <translation>到 {start} 为止，该抢的数每 {period} 重复一次。</translation>
    </message>
    <message>
        <source>Up to {start}, say n exactly when n mod {period} = {remainders}.</source>
        <translation>到 {start} 为止，该抢 n 当且仅当 n mod {period} = {remainders}。</translation>
    </message>
    <message>
        <source>n is the number said. Write “multiples of 5”, “2, 7, 12, ...” or “n mod 5 = 2”.</source>
        <translation>n 是报出的数。可以写“5 的倍数”、“2, 7, 12, ...”或“n mod 5 = 2”。</translation>
    </message>
    <message>
        <source>Below, n is what is left to count, and it is the player to move who loses.</source>
        <translation>下面的 n 是还没数的个数，“必败”说的是轮到走的一方。</translation>
    </message>
    <message>
        <source>Nothing is said yet, and it is better to go second.</source>
        <translation>还没有人报数，这时后走更好。</translation>
    </message>
    <message>
        <source>Nothing is said yet. Go first, and say {after}.</source>
        <translation>还没有人报数。先走，报 {after}。</translation>
    </message>
    <message>
        <source>This game can go round for ever: {circle}.</source>
        <translation>这个游戏可能一直绕圈，永不结束：{circle}。</translation>
    </message>
    <message>
        <source>The first pile is counted across, and the second up.</source>
        <translation>横着数是第一堆，竖着数是第二堆。</translation>
    </message>
    <message>
        <source>A trap is a losing position. Mark every trap.</source>
        <translation>陷阱就是必败态。标出每一个陷阱。</translation>
    </message>
    <message>
        <source>Click the traps first.</source>
        <translation>请先点出陷阱。</translation>
    </message>
    <message>
        <source>The cross is no trap.</source>
        <translation>打叉的那个不是陷阱。</translation>
    </message>
    <message>
        <source>The crosses are no traps.</source>
        <translation>打叉的那些不是陷阱。</translation>
    </message>
    <message>
        <source>Every move from {cell} lets me win. So it is a trap!</source>
        <translation>从 {cell} 不管怎么走，我都能赢。所以它是陷阱！</translation>
    </message>
    <message>
        <source>{cell} is no trap, because this wins: “{move}”</source>
        <translation>{cell} 不是陷阱，因为这样走能赢：“{move}”</translation>
    </message>
    <message>
        <source>You say that {cell} is a trap. So I start. Can you beat me?</source>
        <translation>你说 {cell} 是陷阱。那就我先走。你能赢我吗？</translation>
    </message>
    <message>
        <source>So {cell} is no trap: whoever starts there can win.</source>
        <translation>所以 {cell} 不是陷阱：从那里先走的人能赢。</translation>
    </message>
    <message>
        <source>You found every trap!</source>
        <translation>你找到了所有陷阱！</translation>
    </message>
    <message>
        <source>A trap is a losing position: whoever must move from it loses. Colour every trap.</source>
        <translation>陷阱就是必败态：轮到谁走谁就输。给每个陷阱涂上颜色。</translation>
    </message>
    <message>
        <source>How can you spot a trap? Write your rule.</source>
        <translation>怎样认出陷阱？写下你的规律。</translation>
    </message>
    <message>
        <source>A trap is {in_brief}.</source>
        <translation>陷阱的特点：{in_brief}。</translation>
    </message>
    <message>
        <source>The map runs from {first} to {last}.</source>
        <translation>地图从 {first} 到 {last}。</translation>
    </message>
    <message>
        <source>Say the right numbers, and you are sure to win. Mark them all.</source>
        <translation>抢到对的数，你就能稳赢。把它们都标出来。</translation>
    </message>
    <message>
        <source>{cell} is a number to say, so it is marked for you.</source>
        <translation>{cell} 是该抢的数，已经替你标好了。</translation>
    </message>
    <message>
        <source>Click the numbers to say first.</source>
        <translation>请先点出该抢的数。</translation>
    </message>
    <message>
        <source>The cross is not a number to say.</source>
        <translation>打叉的那个不是该抢的数。</translation>
    </message>
    <message>
        <source>The crosses are not numbers to say.</source>
        <translation>打叉的那些不是该抢的数。</translation>
    </message>
    <message>
        <source>Say {cell}, and whatever I say next, you can win!</source>
        <translation>报 {cell}，不管我接着报什么，你都能赢！</translation>
    </message>
    <message>
        <source>Do not say {cell}, because then this wins for me: “{move}”</source>
        <translation>别报 {cell}，不然我这样走就能赢：“{move}”</translation>
    </message>
    <message>
        <source>Suppose that you have said {cell}. So I am next. Can you beat me?</source>
        <translation>假设你报了 {cell}。接下来轮到我。你能赢我吗？</translation>
    </message>
    <message>
        <source>So {cell} is not a number to say: the next player can win.</source>
        <translation>所以 {cell} 不是该抢的数：接着走的人能赢。</translation>
    </message>
    <message>
        <source>You found every number to say!</source>
        <translation>你找到了所有该抢的数！</translation>
    </message>
    <message>
        <source>Colour every number that makes you sure to win if you say it.</source>
        <translation>哪些数一报出来就能稳赢？给它们涂上颜色。</translation>
    </message>
    <message>
        <source>How can you spot a number to say? Write your rule.</source>
        <translation>怎样认出该抢的数？写下你的规律。</translation>
    </message>
    <message>
        <source>Say the numbers {in_brief}.</source>
        <translation>该抢的数：{in_brief}。</translation>
    </message>
    <message>
        <source>The others are always {sizes}.</source>
        <translation>其余各堆总是 {sizes}。</translation>
    </message>
    <message>
        <source>The third is always {sizes}.</source>
        <translation>第三堆总是 {sizes}。</translation>
    </message>
    <message>
        <source>Each number is the start of a new game.</source>
        <translation>每个数都是一局新游戏的开局。</translation>
    </message>
    <message>
        <source>Also right: {moves}</source>
        <translation>这些也对：{moves}</translation>
    </message>
    <message>
        <source>Type at most {count} piles, such as 30, 1000.</source>
        <translation>最多输入 {count} 堆，例如 30, 1000。</translation>
    </message>
    <message>
        <source>Your rule first goes wrong at {place}.</source>
        <translation>你的规律最先在 {place} 处出错。</translation>
    </message>
    <message>
        <source>Your rule goes wrong at {place}.</source>
        <translation>你的规律在 {place} 处出错。</translation>
    </message>
    <message>
        <source>Two golden lines</source>
        <translation>两条黄金线</translation>
    </message>
    <message>
        <source>The traps lie along two lines. On each, one number is about 1.618 times the other.</source>
        <translation>陷阱排在两条线上。每条线上，一个数都约是另一个的 1.618 倍。</translation>
    </message>
    <message>
        <source>A pyramid of holes</source>
        <translation>镂空金字塔</translation>
    </message>
    <message>
        <source>Nim with three piles</source>
        <translation>三堆的尼姆游戏</translation>
    </message>
    <message>
        <source>Turn the cloud: it is a pyramid made of four smaller ones, and so is each of those.</source>
        <translation>转一转：这座金字塔由四座小金字塔组成，每座小的也是这样。</translation>
    </message>
    <message>
        <source>Feathers</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>A piece with three jumps</source>
        <translation>有三种跳法的棋子</translation>
    </message>
    <message>
        <source>Add a jump, or take one away, and see what is left of the feathers.</source>
        <translation>添上或去掉一种跳法，看看羽毛还剩下多少。</translation>
    </message>
    <message>
        <source>A fan</source>
        <translation>扇子</translation>
    </message>
    <message>
        <source>Take k, k + 1 or 2k</source>
        <translation>取 k、k + 1 或 2k</translation>
    </message>
    <message>
        <source>Each row is a game of its own. Follow a blade of the fan down until it breaks up.</source>
        <translation>每一行都是一个游戏。顺着一根扇骨往下看，看它在哪里散开。</translation>
    </message>
    <message>
        <source>Boxes within boxes</source>
        <translation>方框套方框</translation>
    </message>
    <message>
        <source>The values of two Nim piles</source>
        <translation>两堆尼姆的 Nim 值</translation>
    </message>
    <message>
        <source>Cut any box into quarters: those that lie corner to corner are exactly alike.</source>
        <translation>把任意一个方框分成四块：对角的两块完全一样。</translation>
    </message>
    <message>
        <source>Every third row slips</source>
        <translation>每三行错开一次</translation>
    </message>
    <message>
        <source>Most rows have a trap at every third cell. Which values of k break the stripes?</source>
        <translation>多数行里，每三格有一个陷阱。哪些 k 打乱了条纹？</translation>
    </message>
    <message>
        <source>The times tables</source>
        <translation>乘法表</translation>
    </message>
    <message>
        <source>Last stone wins, for every k</source>
        <translation>取到最后一颗就赢，每个 k</translation>
    </message>
    <message>
        <source>Each row is a times table. Which columns have hardly any traps, and why?</source>
        <translation>每一行都是一个数的倍数。哪些列几乎没有陷阱？为什么？</translation>
    </message>
    <message>
        <source>A woven cloth</source>
        <translation>一块花布</translation>
    </message>
    <message>
        <source>Each pile has a pattern of its own. How large is the tile that repeats?</source>
        <translation>每一堆都有自己的规律。重复的那一块有多大？</translation>
    </message>
    <message>
        <source>Beams of light</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>The queen’s values</source>
        <translation>皇后的 Nim 值</translation>
    </message>
    <message>
        <source>The traps follow a formula, but nobody has found one for the other values.</source>
        <translation>陷阱有公式可循，但其他值的公式还没有人找到。</translation>
    </message>
    <message>
        <source>Three cloths</source>
        <translation>三块花布</translation>
    </message>
    <message>
        <source>A piece with four jumps</source>
        <translation>有四种跳法的棋子</translation>
    </message>
    <message>
        <source>The board breaks into wedges, and each is woven in its own way.</source>
        <translation>棋盘分成几个扇形，每个都有自己的花纹。</translation>
    </message>
    <message>
        <source>The lines split</source>
        <translation>线分叉了</translation>
    </message>
    <message>
        <source>A queen that rides like a knight</source>
        <translation>会像马一样连跳的皇后</translation>
    </message>
    <message>
        <source>The queen’s traps lie along two lines. With two more ways to slide, how many are there?</source>
        <translation>皇后的陷阱排在两条线上。再添两种滑法，会有几条线？</translation>
    </message>
    <message>
        <source>A golden wedge</source>
        <translation>黄金扇形</translation>
    </message>
    <message>
        <source>Euclid’s game</source>
        <translation>欧几里得游戏</translation>
    </message>
    <message>
        <source>Inside the wedge, the larger pile is less than about 1.618 times the smaller.</source>
        <translation>在扇形里，大堆不到小堆的约 1.618 倍。</translation>
    </message>
    <message>
        <source>Order at last, from 71</source>
        <translation>从 71 起，终于有序</translation>
    </message>
    <message>
        <source>The values nearly repeat from the start. Find the last one that does not fit.</source>
        <translation>这些值几乎从一开始就在重复。找出最后一个不合规律的。</translation>
    </message>
    <message>
        <source>A cloud</source>
        <translation>一片云</translation>
    </message>
    <message>
        <source>The values keep climbing, and the traps along the bottom grow rarer.</source>
        <translation>值越爬越高，底部的陷阱越来越少。</translation>
    </message>
    <message>
        <source>Does it ever repeat?</source>
        <translation>它会重复吗？</translation>
    </message>
    <message>
        <source>Split a pile unevenly</source>
        <translation>拆成不等的两堆</translation>
    </message>
    <message>
        <source>Some values are common, and others rare. Nobody knows whether they ever start to repeat.</source>
        <translation>有的值常见，有的罕见。没有人知道它们会不会开始重复。</translation>
    </message>
    <message>
        <source>No move can be made from this start. Try a larger one.</source>
        <translation>这个开局无步可走。试试大一点的。</translation>
    </message>
    <message>
        <source>From this start: {idea}</source>
        <translation>从这个开局来看：{idea}</translation>
    </message>
    <message>
        <source>{place} (k = {k})</source>
        <translation>{place}（k = {k}）</translation>
    </message>
    <message>
        <source>At {place} no move is left.</source>
        <translation>在 {place} 已经无步可走。</translation>
    </message>
    <message>
        <source>{place} has the value {value}.</source>
        <translation>{place} 的值是 {value}。</translation>
    </message>
    <message>
        <source>A winning move: {move}</source>
        <translation>一种必胜走法：{move}</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>对了。</translation>
    </message>
    <message>
        <source>That is wrong.</source>
        <translation>错了。</translation>
    </message>
    <message>
        <source>From {place}, whoever goes first wins.</source>
        <translation>从 {place} 开始，先手赢。</translation>
    </message>
    <message>
        <source>From {place}, whoever goes second wins.</source>
        <translation>从 {place} 开始，后手赢。</translation>
    </message>
    <message>
        <source>Start at {place}, and work backwards from the end of the game.</source>
        <translation>从 {place} 开始，由游戏的终点往回推。</translation>
    </message>
    <message>
        <source>Everything as far as {place} is now worked out.</source>
        <translation>到 {place} 为止都推算好了。</translation>
    </message>
    <message>
        <source>A game code starts with “LS3:”, as in LS3:bash:10:3:easy.</source>
        <translation>对局代码以“LS3:”开头，例如 LS3:bash:10:3:easy。</translation>
    </message>
    <message>
        <source>The numbers are a multiple of {step} apart</source>
        <translation>两个数的差是 {step} 的倍数</translation>
    </message>
    <message>
        <source>Every group of 1, 2, 4… has a partner</source>
        <translation>1、2、4……每组都有伙伴</translation>
    </message>
    <message>
        <source>Groups pair up, but lone 1s must not</source>
        <translation>各组成对，但全是 1 时不成对</translation>
    </message>
    <message>
        <source>New numbers each time, 1 further apart</source>
        <translation>每次都是新的数，差多 1</translation>
    </message>
    <message>
        <source>The numbers all add up to an even total</source>
        <translation>各数加起来是偶数</translation>
    </message>
    <message>
        <source>Every one of the numbers is even</source>
        <translation>每一个数都是偶数</translation>
    </message>
    <message>
        <source>The small piles add up to the largest</source>
        <translation>小堆加起来等于最大的一堆</translation>
    </message>
    <message>
        <source>Only the groups of 1 and 2 need partners</source>
        <translation>只有 1 和 2 的组需要伙伴</translation>
    </message>
    <message>
        <source>Two of the piles are exactly the same</source>
        <translation>有两堆正好一样多</translation>
    </message>
    <message>
        <source>The two numbers are at most 1 apart</source>
        <translation>两个数最多相差 1</translation>
    </message>
    <message>
        <source>Both are 0 or 1 past a multiple of 4</source>
        <translation>两个数除以 4 都余 0 或 1</translation>
    </message>
    <message>
        <source>Each is the last two added up</source>
        <translation>每个数是前两个数的和</translation>
    </message>
    <message>
        <source>Each of them is a prime number</source>
        <translation>每个数都是质数</translation>
    </message>
    <message>
        <source>Each is a number times itself</source>
        <translation>每个数都是某数乘它自己</translation>
    </message>
    <message>
        <source>The two numbers are exactly the same</source>
        <translation>两个数正好相同</translation>
    </message>
    <message>
        <source>The two numbers are exactly 1 apart</source>
        <translation>两个数正好相差 1</translation>
    </message>
    <message>
        <source>One number is exactly double the other</source>
        <translation>一个数正好是另一个的两倍</translation>
    </message>
    <message>
        <source>The first and last piles are the same</source>
        <translation>第一堆和最后一堆一样多</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日一题</translation>
    </message>
    <message>
        <source>This game has too few positions for that task. Choose another start or task.</source>
        <translation>这个游戏的局面太少，不够做这个任务。请换一个开局或任务。</translation>
    </message>
    <message>
        <source>Here you could start and win. {move}</source>
        <translation>这一局你先走就能赢。{move}</translation>
    </message>
    <message>
        <source>This one was a trap, so it was better to let me start.</source>
        <translation>这一局是陷阱，让我先走才好。</translation>
    </message>
    <message>
        <source>Press Check, and we shall see!</source>
        <translation>按“检验”，看看对不对！</translation>
    </message>
    <message>
        <source>Can you see a pattern?</source>
        <translation>你能发现规律吗？</translation>
    </message>
    <message>
        <source>One mark is wrong.</source>
        <translation>有一个标错了。</translation>
    </message>
    <message>
        <source>{count} marks are wrong.</source>
        <translation>有 {count} 个标错了。</translation>
    </message>
    <message>
        <source>Some groups have no partner.</source>
        <translation>有的小组没有伙伴。</translation>
    </message>
    <message>
        <source>Every group has a partner!</source>
        <translation>每个小组都有伙伴！</translation>
    </message>
    <message>
        <source>Partners must be the same size.</source>
        <translation>伙伴要一样大。</translation>
    </message>
    <message>
        <source>Now click another group of {size}.</source>
        <translation>再点一个 {size} 颗的小组。</translation>
    </message>
    <message>
        <source>Click a pile to split it into 4s, 2s and 1s.</source>
        <translation>点一堆，把它分成 4、2、1 颗的小组。</translation>
    </message>
    <message>
        <source>Click two groups of the same size to pair them.</source>
        <translation>点两个一样大的小组，把它们配成对。</translation>
    </message>
    <message>
        <source>A trap is a losing position: whoever must move there loses. Can you find the traps?</source>
        <translation>陷阱就是必败态：轮到谁走谁就输。你能找到陷阱吗？</translation>
    </message>
    <message>
        <source>One move wins, and the other loses. Which one?</source>
        <translation>一种走法赢，另一种输。选哪种？</translation>
    </message>
    <message>
        <source>I am cleverer than Chick. How many will you leave me?</source>
        <translation>我比小鸡聪明。你要给我留几颗？</translation>
    </message>
    <message>
        <source>I never make a mistake. But there is a way to beat me!</source>
        <translation>我从不出错。不过，有办法能赢我！</translation>
    </message>
    <message>
        <source>Now you may take 1, 2 or 3. What will you leave me?</source>
        <translation>现在可以取 1、2 或 3 颗。你要给我留几颗？</translation>
    </message>
    <message>
        <source>A trap is a losing position. Leave me in one!</source>
        <translation>陷阱就是必败态。让我掉进去吧！</translation>
    </message>
    <message>
        <source>Each number is a pile, and it is your turn. Which are traps?</source>
        <translation>每个数都是一堆石子，轮到你走。哪些是陷阱？</translation>
    </message>
    <message>
        <source>Going first is not always best. Who should start?</source>
        <translation>先走不一定好。该谁先走？</translation>
    </message>
    <message>
        <source>Which numbers trap me when you say them? Go back from the end.</source>
        <translation>你报哪些数，我就会掉进陷阱？从终点往回想。</translation>
    </message>
    <message>
        <source>Which numbers should you say, to trap me?</source>
        <translation>报哪些数，才能让我掉进陷阱？</translation>
    </message>
    <message>
        <source>Make me take the poison stone.</source>
        <translation>想办法让我取走毒石子。</translation>
    </message>
    <message>
        <source>Two piles! What would you like to leave me?</source>
        <translation>两堆！你想给我留下什么？</translation>
    </message>
    <message>
        <source>Each square shows three piles. Mark every trap.</source>
        <translation>每一格表示三堆石子。标出每一个陷阱。</translation>
    </message>
    <message>
        <source>Each square is a place for the queen. Mark every trap.</source>
        <translation>每一格都是皇后可以站的位置。标出每一个陷阱。</translation>
    </message>
    <message>
        <source>A new game. Take too many, and I may take all the rest!</source>
        <translation>新游戏来了。你取得太多，我就能把剩下的全取走！</translation>
    </message>
    <message>
        <source>Try {position} again</source>
        <translation>从 {position} 再试一次</translation>
    </message>
    <message>
        <source>Oh dear, I have to start…</source>
        <translation>哎呀，得我先走了……</translation>
    </message>
    <message>
        <source>Good choice! Now find the move.</source>
        <translation>选得好！现在找出走法。</translation>
    </message>
    <message>
        <source>Oops! Whoever starts here can win, and you let me start.</source>
        <translation>哎呀！这里先走的人能赢，你却让我先走。</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>重新选</translation>
    </message>
    <message>
        <source>Swap who starts</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Try that move again</source>
        <translation>重走这一步</translation>
    </message>
    <message>
        <source>You win! Well played.</source>
        <translation>你赢了！下得好。</translation>
    </message>
    <message>
        <source>You have trapped me. I give up!</source>
        <translation>我掉进你的陷阱了。我认输！</translation>
    </message>
    <message>
        <source>I win! But you had a way to win.</source>
        <translation>我赢了！不过你本来有办法赢。</translation>
    </message>
    <message>
        <source>I win! From that start, you could not.</source>
        <translation>我赢了！那个开局，你是赢不了的。</translation>
    </message>
    <message>
        <source>Good move! Let me think…</source>
        <translation>好棋！让我想想……</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>让我想想……</translation>
    </message>
    <message>
        <source>I</source>
        <translation>我</translation>
    </message>
    <message>
        <source>Oops! This is a trap, so it was better to let me start.</source>
        <translation>哎呀！这是陷阱，让我先走才好。</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>你掉进陷阱啦！</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>好棋！</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Any move wins here, so a pupil who guesses gets every star. Choose another game or start.</source>
        <translation>这里怎么走都能赢，学生靠猜也能拿满星。请换一个游戏或开局。</translation>
    </message>
    <message>
        <source>This is a trap. Let me start!</source>
        <translation>这是陷阱。让我先走吧！</translation>
    </message>
    <message>
        <source>You can win if you start.</source>
        <translation>你先走就能赢。</translation>
    </message>
    <message>
        <source>You are in a trap now. Go back, and try again!</source>
        <translation>你现在掉进陷阱了。退回去，再试一次！</translation>
    </message>
    <message>
        <source>Imagine that it is your turn. Would you be happy?</source>
        <translation>想象现在轮到你走。你会高兴吗？</translation>
    </message>
    <message>
        <source>It is from another lesson, “{title}”.</source>
        <translation>它来自另一个课程“{title}”。</translation>
    </message>
    <message>
        <source>It is from a lesson with the same title, but other stages.</source>
        <translation>它来自一个同名但关卡不同的课程。</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name}（{number}）</translation>
    </message>
    <message>
        <source>“{name}” was left out. {cause}</source>
        <translation>未计入“{name}”。{cause}</translation>
    </message>
    <message>
        <source>{count} pupils are called {name}. Each has a row.</source>
        <translation>有 {count} 名学生都叫{name}，每人各占一行。</translation>
    </message>
    <message>
        <source>{name} also handed in as {other}, and counts once.</source>
        <translation>{name}还用“{other}”这个名字交过，只计一次。</translation>
    </message>
    <message>
        <source>Not results, and passed over: {names}</source>
        <translation>不是成绩文件，已跳过：{names}</translation>
    </message>
    <message>
        <source>No name yet</source>
        <translation>还没有名字</translation>
    </message>
    <message>
        <source>It could not be read: {cause}.</source>
        <translation>无法读取：{cause}。</translation>
    </message>
    <message>
        <source>There are more than {limit} files and folders here. Choose the folder that holds the results.</source>
        <translation>这里的文件和文件夹超过 {limit} 个。请选择存放成绩的那个文件夹。</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MiB.</source>
        <translation>它超过了 {limit} MiB 的上限。</translation>
    </message>
    <message>
        <source>{count} of {pupils} marked {position} as a trap.</source>
        <translation>{pupils} 人中有 {count} 人把 {position} 标成了陷阱。</translation>
    </message>
    <message>
        <source>{count} of {pupils} missed the trap at {position}.</source>
        <translation>{pupils} 人中有 {count} 人漏掉了陷阱 {position}。</translation>
    </message>
    <message>
        <source>{count} of {pupils} tried “{words}”</source>
        <translation>{pupils} 人中有 {count} 人试过“{words}”</translation>
    </message>
    <message>
        <source>{count} of {pupils} chose not to start where they could win.</source>
        <translation>{pupils} 人中有 {count} 人在先走能赢时选了后走。</translation>
    </message>
    <message>
        <source>{stage}: {mistake}</source>
        <translation>{stage}：{mistake}</translation>
    </message>
    <message>
        <source>{count} of {pupils} chose to start from a trap.</source>
        <translation>{pupils} 人中有 {count} 人在陷阱里选了先走。</translation>
    </message>
    <message>
        <source>{count} of {pupils} started in the final check, but left no trap.</source>
        <translation>{pupils} 人中有 {count} 人在小测验中选了先走，却没留下陷阱。</translation>
    </message>
    <message>
        <source>{count} of {pupils} threw away a win from {position}.</source>
        <translation>{pupils} 人中有 {count} 人在 {position} 错失胜机。</translation>
    </message>
    <message>
        <source>{first}. Go {number}: {again}</source>
        <translation>{first}。第 {number} 次：{again}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>{right} of {count}</source>
        <translation>{right} / {count}</translation>
    </message>
    <message>
        <source>1 slip</source>
        <translation>失误 1 次</translation>
    </message>
    <message>
        <source>{count} slips</source>
        <translation>失误 {count} 次</translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>提示 1 次</translation>
    </message>
    <message>
        <source>{count} hints</source>
        <translation>提示 {count} 次</translation>
    </message>
    <message>
        <source>no slip</source>
        <translation>没有失误</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还没做</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>已玩过</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有求助</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>{number}. {heading}</source>
        <translation>{number}. {heading}</translation>
    </message>
    <message>
        <source>{stage}: {words}</source>
        <translation>{stage}：{words}</translation>
    </message>
    <message>
        <source>Wrong from {position}: moved to {left}.</source>
        <translation>在 {position} 出错：走到了 {left}。</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>“{words}”, from a card</source>
        <translation>“{words}”，选自卡片</translation>
    </message>
    <message>
        <source>{rule} (right)</source>
        <translation>{rule}（正确）</translation>
    </message>
    <message>
        <source>Wrong from {position}: chose not to start.</source>
        <translation>在 {position} 出错：选了后走。</translation>
    </message>
    <message>
        <source>Wrong from {position}: chose to start.</source>
        <translation>在 {position} 出错：选了先走。</translation>
    </message>
    <message>
        <source>Wrong from {position}: started, and moved to {left}.</source>
        <translation>在 {position} 出错：先走，走到了 {left}。</translation>
    </message>
    <message>
        <source>Right from {positions}.</source>
        <translation>答对：{positions}。</translation>
    </message>
    <message>
        <source>Wrongly marked: {positions}.</source>
        <translation>标错：{positions}。</translation>
    </message>
    <message>
        <source>Traps that had no mark: {positions}.</source>
        <translation>漏标的陷阱：{positions}。</translation>
    </message>
    <message>
        <source>Had a hint at {positions}.</source>
        <translation>在 {positions} 用了提示。</translation>
    </message>
    <message>
        <source>Rules that they tried</source>
        <translation>试过的规律</translation>
    </message>
    <message>
        <source>Why, in their words</source>
        <translation>学生写的理由</translation>
    </message>
    <message>
        <source>best stars</source>
        <translation>最高星数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Stars, of {count}</source>
        <translation>星数（共 {count}）</translation>
    </message>
    <message>
        <source>right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>提示次数</translation>
    </message>
    <message>
        <source>first answers</source>
        <translation>首次回答</translation>
    </message>
    <message>
        <source>rules tried</source>
        <translation>试过的规律</translation>
    </message>
    <message>
        <source>why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>失误次数</translation>
    </message>
    <message>
        <source>Your rule says that {start} is no trap. So you start. Can you beat me?</source>
        <translation>你的规律说 {start} 不是陷阱。那就你先走。你能赢我吗？</translation>
    </message>
    <message>
        <source>Your rule says that {start} is a trap. So I start. Can you beat me?</source>
        <translation>你的规律说 {start} 是陷阱。那就我先走。你能赢我吗？</translation>
    </message>
    <message>
        <source>So {start} is a trap, and your rule missed it.</source>
        <translation>所以 {start} 是陷阱，你的规律漏掉了它。</translation>
    </message>
    <message>
        <source>Can you beat me?</source>
        <translation>你能赢我吗？</translation>
    </message>
    <message>
        <source>Who should start? Choose well, and you can win.</source>
        <translation>谁先走？选对了，你就能赢。</translation>
    </message>
    <message>
        <source>You can win from here. Find the move!</source>
        <translation>从这里你能赢。找出那一步！</translation>
    </message>
    <message>
        <source>How can you spot a trap? Tell me your rule.</source>
        <translation>怎样认出陷阱？说说你的规律。</translation>
    </message>
    <message>
        <source>A position that “is losing” or “loses” is a trap.</source>
        <translation>“必败”或“会输”的局面就是陷阱。</translation>
    </message>
    <message>
        <source>From this count, I can be sure to win. Go back, and try again!</source>
        <translation>从这个数开始，我能稳赢。退回去，再试一次！</translation>
    </message>
    <message>
        <source>Whoever starts from this count loses. Let me start!</source>
        <translation>从这个数开始，先走的人会输。让我先走吧！</translation>
    </message>
    <message>
        <source>Whoever starts from this count loses, so it was better to let me start.</source>
        <translation>从这个数开始，先走的人会输，让我先走才好。</translation>
    </message>
    <message>
        <source>How can you spot a number to say? Tell me your rule.</source>
        <translation>怎样认出该抢的数？告诉我你的规律。</translation>
    </message>
    <message>
        <source>Your rule includes {start}. Suppose that you have said it. Can you beat me?</source>
        <translation>你的规律包括 {start}。假设你已经报了它。你能赢我吗？</translation>
    </message>
    <message>
        <source>Your rule leaves out {start}. Suppose that I have said it. Can you beat me?</source>
        <translation>你的规律不包括 {start}。假设我已经报了它。你能赢我吗？</translation>
    </message>
    <message>
        <source>So {start} is a number to say, and your rule missed it.</source>
        <translation>所以 {start} 是该抢的数，你的规律漏掉了它。</translation>
    </message>
    <message>
        <source>These are numbers to say: {traps} What is the same about them all?</source>
        <translation>这些是该抢的数：{traps} 它们有什么共同点？</translation>
    </message>
    <message>
        <source>{count} of {pupils} marked {position} as a number to say.</source>
        <translation>{pupils} 人中有 {count} 人把 {position} 标成了该抢的数。</translation>
    </message>
    <message>
        <source>{count} of {pupils} missed {position}, which is a number to say.</source>
        <translation>{pupils} 人中有 {count} 人漏掉了该抢的数 {position}。</translation>
    </message>
    <message>
        <source>{count} of {pupils} chose to start with no number to say in reach.</source>
        <translation>{pupils} 人中有 {count} 人在够不着该抢的数时选了先走。</translation>
    </message>
    <message>
        <source>{count} of {pupils} started in the final check, but missed the number to say.</source>
        <translation>{pupils} 人中有 {count} 人在小测验中选了先走，却没报出该抢的数。</translation>
    </message>
    <message>
        <source>Numbers to say that had no mark: {positions}.</source>
        <translation>漏标的该抢的数：{positions}。</translation>
    </message>
    <message>
        <source>Here a move can make the numbers grow, so the traps cannot be worked out from 0.</source>
        <translation>这个游戏里，走一步可能让数变大，所以不能从 0 开始推出陷阱。</translation>
    </message>
    <message>
        <source>The code is cut short or too long. This game needs {count} parts, and one more for any moves.</source>
        <translation>代码不完整或太长。这个游戏需要 {count} 个部分，如果有走法，还要再多一个。</translation>
    </message>
    <message>
        <source>Today’s game is {name}. Read its rules below, and find the move!</source>
        <translation>今天的游戏是“{name}”。读一读下面的规则，找出制胜的一步！</translation>
    </message>
    <message>
        <source>Split the piles and pair up the groups. Can you leave me a trap?</source>
        <translation>把每堆拆开，再把各组配成对。你能给我留下一个陷阱吗？</translation>
    </message>
    <message>
        <source>Final check</source>
        <translation>小测验</translation>
    </message>
    <message>
        <source>Who should start? I keep the answers until the end.</source>
        <translation>该谁先走？答案我最后再公布。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Play as often as you like. How can you make sure to win?</source>
        <translation>想玩几局都行。怎样才能稳赢？</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>One slip</source>
        <translation>只失误一次</translation>
    </message>
    <message>
        <source>No slip</source>
        <translation>没有失误</translation>
    </message>
    <message>
        <source>Finish a game</source>
        <translation>下完一局</translation>
    </message>
    <message>
        <source>4 right</source>
        <translation>答对 4 题</translation>
    </message>
    <message>
        <source>5 right</source>
        <translation>答对 5 题</translation>
    </message>
    <message>
        <source>a power of {number}</source>
        <translation>{number} 的幂</translation>
    </message>
    <message>
        <source>{amount} less than {numbers}</source>
        <translation>比 {numbers} 小 {amount} 的数</translation>
    </message>
    <message>
        <source>{amount} more than {numbers}</source>
        <translation>比 {numbers} 大 {amount} 的数</translation>
    </message>
    <message>
        <source>{left} is not {right}</source>
        <translation>{left} 不是 {right}</translation>
    </message>
    <message>
        <source>{left} is {right}</source>
        <translation>{left} 是 {right}</translation>
    </message>
    <message>
        <source>{left} is less than {right}</source>
        <translation>{left} 小于 {right}</translation>
    </message>
    <message>
        <source>{left} is at most {right}</source>
        <translation>{left} 不大于 {right}</translation>
    </message>
    <message>
        <source>{left} is more than {right}</source>
        <translation>{left} 大于 {right}</translation>
    </message>
    <message>
        <source>{left} is at least {right}</source>
        <translation>{left} 不小于 {right}</translation>
    </message>
    <message>
        <source>not ({condition})</source>
        <translation>不满足（{condition}）</translation>
    </message>
    <message>
        <source>{chosen} if {test}, and otherwise {other}</source>
        <translation>若 {test} 则为 {chosen}，否则为 {other}</translation>
    </message>
    <message>
        <source>A named set has no end. For takes that stop, write them like 1, 4, 9, 16, ..., 100. To allow both the set and the range, put “or” between them.</source>
        <translation>用名称写的一组数是没有尽头的。想让可取数量到某个数为止，请写成 1, 4, 9, 16, ..., 100。想让这组数和这个范围都能取，请在中间写上“或”。</translation>
    </message>
    <message>
        <source>Never go past {target}.</source>
        <translation>不能超过 {target}。</translation>
    </message>
    <message>
        <source>Show the numbers &amp;to say</source>
        <translation>显示该抢的数(&amp;T)</translation>
    </message>
    <message>
        <source>Say one of the numbers to say, and every move after it can be answered.</source>
        <translation>报出一个该抢的数，之后不管对方怎么走，你都有办法。</translation>
    </message>
    <message>
        <source>“Losing” is about whoever moves next, after one of the numbers to say.</source>
        <translation>“必败”说的是：报出该抢的数之后，接着走的那个人。</translation>
    </message>
    <message>
        <source>one of the numbers to say</source>
        <translation>这正是该抢的数</translation>
    </message>
    <message>
        <source>Numbers to say: say one, and you can be sure to win.</source>
        <translation>该抢的数：报出其中一个，你就能稳赢。</translation>
    </message>
    <message>
        <source>Numbers to say. None of them is within reach just now.</source>
        <translation>该抢的数。现在一个也够不着。</translation>
    </message>
    <message>
        <source>{take}</source>
        <translation>{take}</translation>
    </message>
    <message>
        <source>Click a marked stone to leave a trap: a losing position.</source>
        <translation>点击带标记的石子，就能留下陷阱（必败态）。</translation>
    </message>
    <message>
        <source>Take {take}, leave {left}</source>
        <translation>取 {take}，剩 {left}</translation>
    </message>
    <message>
        <source>Took {take}, left {left}</source>
        <translation>取了 {take}，剩 {left}</translation>
    </message>
    <message>
        <source>The first chip’s cell is counted across, and the second’s up.</source>
        <translation>横着数是第一枚棋子的格数，竖着数是第二枚的。</translation>
    </message>
    <message>
        <source>Counting games</source>
        <translation>报数游戏</translation>
    </message>
    <message>
        <source>Split, pass and multiply</source>
        <translation>拆分、传递和乘法</translation>
    </message>
    <message>
        <source>Last move loses</source>
        <translation>走最后一步者输</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>发明游戏</translation>
    </message>
    <message>
        <source>Draw or write the moves.</source>
        <translation>画出或写出走法。</translation>
    </message>
    <message>
        <source>Any game of up to three numbers</source>
        <translation>最多三个数的任意游戏</translation>
    </message>
    <message>
        <source>Corner the Knight</source>
        <translation>骑士进角</translation>
    </message>
    <message>
        <source>Jump like a knight, to the corner.</source>
        <translation>像马一样跳，跳到角上。</translation>
    </message>
    <message>
        <source>The White Knight</source>
        <translation>白骑士</translation>
    </message>
    <message>
        <source>Jump like a knight: 2 squares left or down, and 1 to either side.</source>
        <translation>像马一样跳：向左或向下 2 格，再向任一侧 1 格。</translation>
    </message>
    <message>
        <source>Take a multiple of the other pile.</source>
        <translation>取另一堆的倍数。</translation>
    </message>
    <message>
        <source>The game of Euclid</source>
        <translation>欧几里得博弈</translation>
    </message>
    <message>
        <source>Pass the stones</source>
        <translation>传石子</translation>
    </message>
    <message>
        <source>Take pairs, and pass one of each.</source>
        <translation>成对地取，每对传一颗。</translation>
    </message>
    <message>
        <source>A game of passing on</source>
        <translation>传递游戏</translation>
    </message>
    <message>
        <source>Three stairs</source>
        <translation>三级台阶</translation>
    </message>
    <message>
        <source>Move stones one stair down.</source>
        <translation>把石子往下移一级。</translation>
    </message>
    <message>
        <source>Staircase Nim</source>
        <translation>阶梯尼姆</translation>
    </message>
    <message>
        <source>Make two piles of different sizes.</source>
        <translation>拆成大小不同的两堆。</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>格伦迪游戏</translation>
    </message>
    <message>
        <source>Take or split</source>
        <translation>取或拆</translation>
    </message>
    <message>
        <source>Take from a pile, or split it.</source>
        <translation>从一堆中取，或把它拆开。</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>拉斯克尼姆</translation>
    </message>
    <message>
        <source>Multiply to 1,000</source>
        <translation>乘到 1000</translation>
    </message>
    <message>
        <source>Times 2 to 9. Reach 1,000 to win.</source>
        <translation>乘 2 到 9，达到 1000 就赢。</translation>
    </message>
    <message>
        <source>A multiplication game</source>
        <translation>乘法游戏</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>The number k</source>
        <translation>k 的值</translation>
    </message>
    <message>
        <source>Take a multiple of the smaller pile from the larger.</source>
        <translation>从大堆中取走小堆的倍数那么多颗。</translation>
    </message>
    <message>
        <source>Take an even number from one pile, and put half of them on the other.</source>
        <translation>从一堆中取偶数颗，把其中一半放到另一堆。</translation>
    </message>
    <message>
        <source>Move any number of stones from one pile to the pile before it, or off the first.</source>
        <translation>把任意多颗石子从一堆移到前一堆，或从第一堆拿走。</translation>
    </message>
    <message>
        <source>Split one pile into two piles of different sizes.</source>
        <translation>把一堆拆成大小不同的两堆。</translation>
    </message>
    <message>
        <source>Take any number from one pile, or split one pile into two.</source>
        <translation>从一堆中取任意多颗，或把一堆拆成两堆。</translation>
    </message>
    <message>
        <source>Reach 1,000 or more to win</source>
        <translation>达到或超过 1000 就赢</translation>
    </message>
    <message>
        <source>Multiply the number by 2 to 9, until it reaches 1,000 or more.</source>
        <translation>把这个数乘 2 到 9，直到达到或超过 1000。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始数</translation>
    </message>
    <message>
        <source>Stones or other pieces</source>
        <translation>石子或其他棋子</translation>
    </message>
    <message>
        <source>Last stone wins</source>
        <translation>取到最后一颗就赢</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3.</source>
        <translation>取 1、2 或 3 颗。</translation>
    </message>
    <message>
        <source>Bash game</source>
        <translation>巴什博弈</translation>
    </message>
    <message>
        <source>Poison stone</source>
        <translation>毒石子</translation>
    </message>
    <message>
        <source>Don’t take the last one.</source>
        <translation>别取最后一颗。</translation>
    </message>
    <message>
        <source>Misère Bash game</source>
        <translation>反常巴什博弈</translation>
    </message>
    <message>
        <source>Count to {target}</source>
        <translation>抢 {target}</translation>
    </message>
    <message>
        <source>Add 1 to 10. Say 100 to win.</source>
        <translation>加 1 到 10，报到 100 就赢。</translation>
    </message>
    <message>
        <source>Bachet’s game</source>
        <translation>巴歇游戏</translation>
    </message>
    <message>
        <source>Add 1, 2 or 3.</source>
        <translation>加 1、2 或 3。</translation>
    </message>
    <message>
        <source>Misère counting</source>
        <translation>反常数数游戏</translation>
    </message>
    <message>
        <source>Race to {target}</source>
        <translation>抢 {target}</translation>
    </message>
    <message>
        <source>Add 1 or 2. Say 20 to win.</source>
        <translation>加 1 或 2，报出 20 就赢。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>抢到了</translation>
    </message>
    <message>
        <source>Add 1 to 4. Say 23 to win.</source>
        <translation>加 1 到 4，报到 23 就赢。</translation>
    </message>
    <message>
        <source>Find the smallest trap. From how far above it is it out of reach?</source>
        <translation>先找最小的陷阱。比它大多少，就一步够不着它了？</translation>
    </message>
    <message>
        <source>key numbers of this game ({examples}, …)</source>
        <translation>这个游戏的关键数（{examples}……）</translation>
    </message>
    <message>
        <source>The divisors of {number} are not known: its factors are too large.</source>
        <translation>不知道 {number} 有哪些约数：它的因数太大了。</translation>
    </message>
    <message>
        <source>{number} has too many divisors to try.</source>
        <translation>{number} 的约数太多，试不过来。</translation>
    </message>
    <message>
        <source>Who wins is not known: the search reached its limit. Can a number grow for ever?</source>
        <translation>不知道谁会赢：搜索已达到上限。是不是有个数能一直变大？</translation>
    </message>
    <message>
        <source>Who wins is not known.</source>
        <translation>不知道谁会赢。</translation>
    </message>
    <message>
        <source>Several piles are a trap when the XOR of their nim values is 0. Values shows them.</source>
        <translation>几堆的 Nim 值异或为 0 时，就是陷阱。点“Nim 值”可以查看。</translation>
    </message>
    <message>
        <source>Each position is worked out from the end. Can you find a rule, and test it?</source>
        <translation>每个局面都是从终点倒推出来的。你能找出规律并检验它吗？</translation>
    </message>
    <message>
        <source>The program has no rule for these traps.</source>
        <translation>程序没有找到这些陷阱的规律。</translation>
    </message>
    <message>
        <source>With one pile: {pattern}</source>
        <translation>只有一堆时：{pattern}</translation>
    </message>
    <message>
        <source>That move is not allowed. You could leave {examples}, for example.</source>
        <translation>不能这样走。你可以留下 {examples} 等。</translation>
    </message>
    <message>
        <source>No move can be made on that pile.</source>
        <translation>那一堆无步可走。</translation>
    </message>
    <message>
        <source>Point at a move to see what it leaves. Click to make it.</source>
        <translation>指向一种走法，看看会留下什么。点击就能走。</translation>
    </message>
    <message>
        <source>Type the number of your choice, up to {last}.</source>
        <translation>输入你选的序号，最大是 {last}。</translation>
    </message>
    <message>
        <source>Type {letter}, from {first} to {last}, for {move}.</source>
        <translation>要走 {move}，请输入 {letter}（{first} 到 {last}）。</translation>
    </message>
    <message>
        <source>Type {first} to {last} for {move}.</source>
        <translation>要走 {move}，请输入 {first} 到 {last}。</translation>
    </message>
    <message>
        <source>Type {first} for {move}.</source>
        <translation>要走 {move}，请输入 {first}。</translation>
    </message>
    <message>
        <source>Working out the moves needs a number past the limit of 10^100.</source>
        <translation>计算走法要用到超过上限 10^100 的数。</translation>
    </message>
    <message>
        <source>A move would leave more than the limit of {limit} piles.</source>
        <translation>有一步走完后会超过 {limit} 堆的上限。</translation>
    </message>
    <message>
        <source>From {position} there are more than {limit} choices to try one by one.</source>
        <translation>从 {position} 要逐个尝试的选择超过了 {limit} 种。</translation>
    </message>
    <message>
        <source>The piece cannot go there. Choose a square with a dot.</source>
        <translation>棋子不能去那里。请选有圆点的格子。</translation>
    </message>
    <message>
        <source>Click a dot, or drag the piece to one.</source>
        <translation>点一个圆点，或把棋子拖过去。</translation>
    </message>
    <message>
        <source>That would leave the board.</source>
        <translation>那样会走出棋盘。</translation>
    </message>
    <message>
        <source>Slide {direction}</source>
        <translation>{direction}滑行</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳</translation>
    </message>
    <message>
        <source>King</source>
        <translation>国王</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>骑士</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>向左 {count} 格</translation>
    </message>
    <message>
        <source>{count} right</source>
        <translation>向右 {count} 格</translation>
    </message>
    <message>
        <source>{count} down</source>
        <translation>向下 {count} 格</translation>
    </message>
    <message>
        <source>{count} up</source>
        <translation>向上 {count} 格</translation>
    </message>
    <message>
        <source>in steps of {step}</source>
        <translation>按每步（{step}）</translation>
    </message>
    <message>
        <source>The piece cannot move yet.</source>
        <translation>棋子还不会走。</translation>
    </message>
    <message>
        <source>The piece has {count} ways to move.</source>
        <translation>棋子有 {count} 种走法。</translation>
    </message>
    <message>
        <source>Jump {jumps}.</source>
        <translation>可以跳：{jumps}。</translation>
    </message>
    <message>
        <source>Slide {slides}, as far as you like.</source>
        <translation>可以{slides}滑行，多远都行。</translation>
    </message>
    <message>
        <source>A game from here can last more than {limit} moves, and may never end.</source>
        <translation>从这里开始，一局可能超过 {limit} 步，甚至永不结束。</translation>
    </message>
    <message>
        <source>Write each move on a line of its own.</source>
        <translation>每种走法请单独写一行。</translation>
    </message>
    <message>
        <source>Write at least one move, such as {example}.</source>
        <translation>至少写一种走法，例如 {example}。</translation>
    </message>
    <message>
        <source>A game can have at most {limit} lines of moves.</source>
        <translation>一个游戏最多有 {limit} 行走法。</translation>
    </message>
    <message>
        <source>The moves are longer than the limit of {limit} characters.</source>
        <translation>走法超过了 {limit} 个字符的上限。</translation>
    </message>
    <message>
        <source>“{text}” is not known here. Use single letters, and multiply them with *, as in i*b.</source>
        <translation>这里不认识“{text}”。请用单个字母，相乘用 *，例如 i*b。</translation>
    </message>
    <message>
        <source>A move needs an arrow, as in {example}.</source>
        <translation>走法里要有箭头（请用英文符号），例如 {example}。</translation>
    </message>
    <message>
        <source>Every line must start with the same letters: {letters}.</source>
        <translation>每行都要以相同的字母开头：{letters}。</translation>
    </message>
    <message>
        <source>Only the position’s letters stand before the arrow.</source>
        <translation>箭头前面只能写表示局面的字母。</translation>
    </message>
    <message>
        <source>A single letter is needed here, such as a or n.</source>
        <translation>这里需要单个字母，例如 a 或 n。</translation>
    </message>
    <message>
        <source>k is the game’s constant. Use another letter here.</source>
        <translation>k 是游戏的常数。这里请换一个字母。</translation>
    </message>
    <message>
        <source>The letter {letter} is in use already.</source>
        <translation>字母 {letter} 已经用过了。</translation>
    </message>
    <message>
        <source>Only a game of one number can split a pile.</source>
        <translation>只有一个数的游戏才能拆堆。</translation>
    </message>
    <message>
        <source>To split a pile, put “and” between its parts.</source>
        <translation>要拆开一堆，请在各部分之间写“and”。</translation>
    </message>
    <message>
        <source>The position has {wanted} numbers, so give {wanted} after the arrow, not {count}.</source>
        <translation>局面有 {wanted} 个数，所以箭头后也要写 {wanted} 个，而不是 {count} 个。</translation>
    </message>
    <message>
        <source>“{text}” has no value here. This set can use {names}.</source>
        <translation>“{text}”在这里没有值。这个集合可以用 {names}。</translation>
    </message>
    <message>
        <source>Write a range with two dots, such as 1..n/2.</source>
        <translation>范围用两个点来写，例如 1..n/2。</translation>
    </message>
    <message>
        <source>A move has at most two choices, and this one has {letters}.</source>
        <translation>一种走法最多有两个可选的数，这一种却有 {letters}。</translation>
    </message>
    <message>
        <source>A position has at most three numbers.</source>
        <translation>一个局面最多有三个数。</translation>
    </message>
    <message>
        <source>“{text}” can mean two things. Write a power with ^, and a product with *.</source>
        <translation>“{text}”有两种意思。乘方请用 ^，乘法请用 *。</translation>
    </message>
    <message>
        <source>Line {number}: {cause}</source>
        <translation>第 {number} 行：{cause}</translation>
    </message>
    <message>
        <source>The game has {count} kinds of move.</source>
        <translation>这个游戏有 {count} 种走法。</translation>
    </message>
    <message>
        <source>These moves need {wanted} numbers ({letters}), not {count}.</source>
        <translation>这些走法需要 {wanted} 个数（{letters}），而不是 {count} 个。</translation>
    </message>
    <message>
        <source>A move from here makes {count} piles. On a board it may make at most {limit}.</source>
        <translation>从这里走一步会变成 {count} 堆。棋盘上最多只能有 {limit} 堆。</translation>
    </message>
    <message>
        <source>A period is proved only where every move takes a fixed amount, as in n -&gt; n - 3.</source>
        <translation>只有每步都取固定数量（如 n -&gt; n - 3）时，才能证明周期。</translation>
    </message>
    <message>
        <source>{here} is a trap: every move from it leaves a way back into one.</source>
        <translation>{here} 是陷阱：不管怎么走，对方都能再走到一个陷阱。</translation>
    </message>
    <message>
        <source>For example, a move to {left} is answered by a move to {there}.</source>
        <translation>比如，走到 {left}，对方就走到 {there}。</translation>
    </message>
    <message>
        <source>Work back from the end of the game. Which positions are traps?</source>
        <translation>从游戏的终点往回推。哪些局面是陷阱？</translation>
    </message>
    <message>
        <source>Its parts have the nim values {values}, and together they play like {value}.</source>
        <translation>各部分的 Nim 值是 {values}，合起来相当于 {value}。</translation>
    </message>
    <message>
        <source>A trap is a losing position.</source>
        <translation>陷阱就是必败态。</translation>
    </message>
    <message>
        <source>From {here}, one move reaches the trap at {there}.</source>
        <translation>从 {here}，一步就能走到陷阱 {there}。</translation>
    </message>
    <message>
        <source>{here} is a trap: no move from it reaches another.</source>
        <translation>{here} 是陷阱：从它怎么走都到不了别的陷阱。</translation>
    </message>
    <message>
        <source>{move}.</source>
        <translation>{move}。</translation>
    </message>
    <message>
        <source>Break {before} into {count} piles of {size}</source>
        <translation>把 {before} 拆成 {count} 堆，每堆 {size}</translation>
    </message>
    <message>
        <source>{move}, if {condition}.</source>
        <translation>{move}，条件是 {condition}。</translation>
    </message>
    <message>
        <source>Split {before} into {first} and {second}</source>
        <translation>把 {before} 拆成 {first} 和 {second}</translation>
    </message>
    <message>
        <source>Change {before} to {after}</source>
        <translation>把 {before} 变成 {after}</translation>
    </message>
    <message>
        <source>{move}, for any {letter} in {values}</source>
        <translation>{move}，{letter} 可取 {values} 中的任意数</translation>
    </message>
    <message>
        <source>{move}, for any {letter} from 1 up</source>
        <translation>{move}，{letter} 可取从 1 起的任意数</translation>
    </message>
    <message>
        <source>The pile holds {position}.</source>
        <translation>这一堆有 {position} 颗。</translation>
    </message>
    <message>
        <source>A mark shows a move into a trap: a losing position.</source>
        <translation>有标记的走法能走到陷阱（必败态）。</translation>
    </message>
    <message>
        <source>This is a trap, a losing position, so no move is marked.</source>
        <translation>现在就是陷阱（必败态），所以没有标出任何走法。</translation>
    </message>
    <message>
        <source>A trap: whoever must move from this square loses.</source>
        <translation>陷阱：在这一格，轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>The piece is on a trap: whoever must move from here loses.</source>
        <translation>棋子在陷阱上：轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>changed {size}</source>
        <translation>改变了 {size}</translation>
    </message>
    <message>
        <source>{player} {did} to {left}.</source>
        <translation>{player}{did}，变成 {left}。</translation>
    </message>
    <message>
        <source>Leave {left}</source>
        <translation>留下 {left}</translation>
    </message>
    <message>
        <source>Left {left}</source>
        <translation>留下了 {left}</translation>
    </message>
    <message>
        <source>Change {size} to {left}.</source>
        <translation>把 {size} 变成 {left}。</translation>
    </message>
    <message>
        <source>changed {size} to {left}</source>
        <translation>把 {size} 变成了 {left}</translation>
    </message>
    <message>
        <source>{size} to {left}</source>
        <translation>{size} 变成 {left}</translation>
    </message>
    <message>
        <source>now {left}</source>
        <translation>现在是 {left}</translation>
    </message>
    <message>
        <source>You could change {size} to {left}, {why}.</source>
        <translation>你本可以把 {size} 变成 {left}，{why}。</translation>
    </message>
    <message>
        <source>Make it {left}</source>
        <translation>变成 {left}</translation>
    </message>
    <message>
        <source>Made it {left}</source>
        <translation>变成了 {left}</translation>
    </message>
    <message>
        <source>Split {size} into {left}.</source>
        <translation>把 {size} 拆成 {left}。</translation>
    </message>
    <message>
        <source>{size} into {left}</source>
        <translation>{size} 拆成 {left}</translation>
    </message>
    <message>
        <source>split {size}</source>
        <translation>拆开了 {size}</translation>
    </message>
    <message>
        <source>{player} {did} into {left}.</source>
        <translation>{player}{did}，分成 {left}。</translation>
    </message>
    <message>
        <source>You could split {size} into {left}, and leave {why}.</source>
        <translation>你本可以把 {size} 拆成 {left}，{why}。</translation>
    </message>
    <message>
        <source>Split into {left}</source>
        <translation>拆成 {left}</translation>
    </message>
    <message>
        <source>Move {way}, to {left}.</source>
        <translation>{way}，走到 {left}。</translation>
    </message>
    <message>
        <source>a move to {left}</source>
        <translation>走到 {left}</translation>
    </message>
    <message>
        <source>moved to {left}</source>
        <translation>走到了 {left}</translation>
    </message>
    <message>
        <source>from {size}</source>
        <translation>从 {size}</translation>
    </message>
    <message>
        <source>Moving {way} reaches {left}, {why}.</source>
        <translation>{way}就到 {left}，{why}。</translation>
    </message>
    <message>
        <source>took {taken} from pile {source}</source>
        <translation>从第 {source} 堆取了 {taken}</translation>
    </message>
    <message>
        <source>{count} piles of {size}</source>
        <translation>{count} 堆，每堆 {size}</translation>
    </message>
    <message>
        <source>The piece is {first} across and {second} up.</source>
        <translation>棋子在横 {first}、竖 {second}。</translation>
    </message>
    <message>
        <source>({numbers})</source>
        <translation>({numbers})</translation>
    </message>
    <message>
        <source>moved {taken} to pile {target}</source>
        <translation>把 {taken} 颗移到了第 {target} 堆</translation>
    </message>
    <message>
        <source>took {taken}, passed {put}</source>
        <translation>取了 {taken}，传了 {put}</translation>
    </message>
    <message>
        <source>Reach {place}, or use up the one move that your opponent needs.</source>
        <translation>走到{place}，或者抢先用掉对手唯一需要的那一步。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>The numbers to take, such as 4-5</source>
        <translation>要取的编号，例如 4-5</translation>
    </message>
    <message>
        <source>Click a mark to leave a trap: a losing position.</source>
        <translation>点击标记，就能留下陷阱（必败态）。</translation>
    </message>
    <message>
        <source>The first row is counted across, and the second up.</source>
        <translation>横着数是第一排，竖着数是第二排。</translation>
    </message>
    <message>
        <source>The first flower is counted across, and the second up.</source>
        <translation>横着数是第一朵花，竖着数是第二朵。</translation>
    </message>
    <message>
        <source>{which}</source>
        <translation>{which}</translation>
    </message>
    <message>
        <source>From {start} on, there are no more traps.</source>
        <translation>从 {start} 起，再也没有陷阱。</translation>
    </message>
    <message>
        <source>Proof: whatever one player does, the other can make it up to {period}, and so reach the next of these. From a position between two of them, one move reaches one.</source>
        <translation>证明：无论一方怎么走，另一方都能凑成 {period}，从而到达下一个这样的局面。从两个这样的局面之间出发，一步就能到达其中一个。</translation>
    </message>
    <message>
        <source>Proof: from any other position, one move goes straight there.</source>
        <translation>证明：从其他任何局面，一步就能直接走到那里。</translation>
    </message>
    <message>
        <source>Those are the multiples of {period}.</source>
        <translation>也就是 {period} 的倍数。</translation>
    </message>
    <message>
        <source>Not known: a proof needs a period, and this game never repeats.</source>
        <translation>未知：证明需要周期，而这个游戏永不重复。</translation>
    </message>
    <message>
        <source>This game has a proved period of {window}, so the rest repeats.</source>
        <translation>已证明这个游戏的周期是 {window}，所以后面都是重复的。</translation>
    </message>
    <message>
        <source>Not known: the proof cannot follow products or powers of n and k, xor or named sets.</source>
        <translation>未知：证明无法处理 n 与 k 的乘积或幂、xor，以及用名称写的一组数。</translation>
    </message>
    <message>
        <source>Not known: with k, rules are proved only for a finite set of takes.</source>
        <translation>未知：含 k 时，只能证明有限取法集合的规律。</translation>
    </message>
    <message>
        <source>From {start} on, n always loses</source>
        <translation>从 {start} 起，n 总是必败</translation>
    </message>
    <message>
        <source>From {start} on, n always wins</source>
        <translation>从 {start} 起，n 总是必胜</translation>
    </message>
    <message>
        <source>Only a count can be joined part of the way up.</source>
        <translation>只有报数游戏才能从中途开始。</translation>
    </message>
    <message>
        <source>At ({a}, {b}) the gap is {gap}, and the losing pair with that gap is {pair}.</source>
        <translation>在 ({a}, {b})，两数之差是 {gap}，差为这个数的必败数对是 {pair}。</translation>
    </message>
    <message>
        <source>The traps lie along two golden lines, and no move leads from one of them to another.</source>
        <translation>陷阱排在两条黄金线上，而且从一个陷阱一步走不到另一个。</translation>
    </message>
    <message>
        <source>Keep off the poison.</source>
        <translation>别碰到毒药。</translation>
    </message>
    <message>
        <source>Land on a star to win.</source>
        <translation>走到星星上就赢。</translation>
    </message>
    <message>
        <source>Type the square as two numbers: how far across, and how far up.</source>
        <translation>用两个数输入格子：横几，竖几。</translation>
    </message>
    <message>
        <source>First choose who starts.</source>
        <translation>请先选择谁先走。</translation>
    </message>
    <message>
        <source>Wait, it is my turn!</source>
        <translation>等一等，轮到我了！</translation>
    </message>
    <message>
        <source>You win! But I had a chance, and missed it.</source>
        <translation>你赢了！不过我有过机会，可惜错过了。</translation>
    </message>
    <message>
        <source>Trap: a losing position. Whoever must move from it loses.</source>
        <translation>陷阱：必败态。轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>No move leads from one trap to another.</source>
        <translation>从一个陷阱，一步走不到另一个。</translation>
    </message>
    <message>
        <source>The last move loses, so there is one exception: once no value is above 1, an odd number of 1s is losing instead.</source>
        <translation>走最后一步的人输，所以有一个例外：当没有大于 1 的值时，1 的个数为奇数才是必败态。</translation>
    </message>
    <message>
        <source>A trap is a losing position: every move from it can be answered.</source>
        <translation>陷阱就是必败态：不管怎么走，对方都有办法。</translation>
    </message>
    <message>
        <source>This program has no rule for this position, and its search stops after {limit} moves.</source>
        <translation>本程序没有适用于这个局面的规律，而搜索在试过 {limit} 步后就会停止。</translation>
    </message>
    <message>
        <source>This program has no short rule here, so it tried every way to play on. A position is winning when some move leads to a losing one.</source>
        <translation>本程序在这里没有简短的规律可用，所以试遍了接下来的所有走法。只要有一步能走到必败态，这个局面就是必胜态。</translation>
    </message>
    <message>
        <source>Counting game</source>
        <translation>报数游戏</translation>
    </message>
    <message>
        <source>Each diamond marks a trap. Leave one for the other player!</source>
        <translation>每个菱形标着一个陷阱。把它留给对方！</translation>
    </message>
    <message>
        <source>First stones</source>
        <translation>第一堆石子</translation>
    </message>
    <message>
        <source>Take 1 or 2 stones. Whoever takes the last one wins. Is it all luck?</source>
        <translation>每次取 1 或 2 颗石子，取到最后一颗的人获胜。全靠运气吗？</translation>
    </message>
    <message>
        <source>Click a stone to take it. Can you get the golden one?</source>
        <translation>点击石子就能取走它。你能拿到金色的那颗吗？</translation>
    </message>
    <message>
        <source>Leave 3 stones, and you cannot lose: whatever the other player takes, you take the rest. To get there, leave 6, and before that 9.</source>
        <translation>留下 3 颗石子，你就不会输：不管对方取几颗，你都取走剩下的。要做到这一点，先留下 6 颗，再之前留下 9 颗。</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>When you may take 1, 2 or 3, the traps are the multiples of 4. Whatever the other player takes, you take the rest of that group of 4.</source>
        <translation>可以取 1、2 或 3 颗时，陷阱就是 4 的倍数。不管对方取几颗，你都取走这组 4 颗里剩下的。</translation>
    </message>
    <message>
        <source>Race to 100</source>
        <translation>抢 100</translation>
    </message>
    <message>
        <source>Count up in turns. Which numbers make you sure to say the last one?</source>
        <translation>轮流往上数。报出哪些数，就一定能报到最后一个数？</translation>
    </message>
    <message>
        <source>A short race first. Which number makes you sure of 20?</source>
        <translation>先来一场短的。报出哪个数，就一定能报到 20？</translation>
    </message>
    <message>
        <source>Race to 20</source>
        <translation>抢 20</translation>
    </message>
    <message>
        <source>The race is nearly over. Which number makes you sure of 100?</source>
        <translation>比赛快结束了。报出哪个数，就一定能报到 100？</translation>
    </message>
    <message>
        <source>The whole race. Your very first number matters!</source>
        <translation>完整的比赛。你报的第一个数就很重要！</translation>
    </message>
    <message>
        <source>Work backwards: 89 makes you sure of 100, and 78 makes you sure of 89. So say 1 first, and then make each round add up to 11.</source>
        <translation>倒着想：报了 89 就一定能报 100，报了 78 就一定能报 89。所以先报 1，然后让每一轮合起来是 11。</translation>
    </message>
    <message>
        <source>The poison stone</source>
        <translation>毒石子</translation>
    </message>
    <message>
        <source>Now whoever takes the last stone loses. Where have the traps gone?</source>
        <translation>现在取到最后一颗石子的人输。陷阱跑到哪里去了？</translation>
    </message>
    <message>
        <source>Put the poison stone aside, and play to take the last of the others. Every trap moves up by one: 1, 4, 7, 10.</source>
        <translation>把毒石子放在一边，争取取到其余石子的最后一颗。每个陷阱都往上挪了一个：1、4、7、10。</translation>
    </message>
    <message>
        <source>The long jump</source>
        <translation>跳远</translation>
    </message>
    <message>
        <source>Move 1 or 2, or make a long jump. Does your old rule still work?</source>
        <translation>走 1 格、2 格，或者跳远。原来的规律还管用吗？</translation>
    </message>
    <message>
        <source>You may also jump 4. Do the traps at 3, 6 and 9 still work?</source>
        <translation>你还可以跳 4 格。3、6、9 还是陷阱吗？</translation>
    </message>
    <message>
        <source>Now the jump is 6. Is 6 still a trap? Look before you choose.</source>
        <translation>现在能跳 6 格。6 还是陷阱吗？看清楚再选。</translation>
    </message>
    <message>
        <source>A longer jump</source>
        <translation>跳得更远</translation>
    </message>
    <message>
        <source>The old rule has broken. Work up from 0 to find the new traps.</source>
        <translation>原来的规律失效了。从 0 往上推，找出新的陷阱。</translation>
    </message>
    <message>
        <source>A jump of 6 goes from one old trap to another, so the old rule breaks. Working up from 0 never fails: a trap is a place from which no move reaches a trap.</source>
        <translation>跳 6 格会从一个旧陷阱跳到另一个，所以原来的规律失效了。从 0 往上推总是管用：怎么走都到不了陷阱的位置，就是陷阱。</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>照镜子</translation>
    </message>
    <message>
        <source>Two piles, and then a daisy. Can you win without counting?</source>
        <translation>先是两堆石子，然后是一朵雏菊。不数数，你能赢吗？</translation>
    </message>
    <message>
        <source>Each square shows two piles. Mark every trap.</source>
        <translation>每一格表示两堆石子。标出每一个陷阱。</translation>
    </message>
    <message>
        <source>There is a mirror in this daisy too. Can you make two halves the same?</source>
        <translation>这朵雏菊里也有镜子。你能让两半一模一样吗？</translation>
    </message>
    <message>
        <source>The daisy</source>
        <translation>雏菊</translation>
    </message>
    <message>
        <source>Leave two halves that are the same, and then copy every move in the other half. You always have an answer, so the last move is yours.</source>
        <translation>留下一模一样的两半，然后在另一半照搬对方的每一步。你总有办法回应，所以最后一步是你的。</translation>
    </message>
    <message>
        <source>The line is the mirror. Whatever is picked on one side, pick the same on the other.</source>
        <translation>这条线就是镜子。对方在一边摘什么，你就在另一边摘同样的。</translation>
    </message>
    <message>
        <source>Three piles. There is still a mirror, but it is hidden.</source>
        <translation>三堆石子。镜子还在，只是藏起来了。</translation>
    </message>
    <message>
        <source>Can you leave a mirror?</source>
        <translation>你能留下一面镜子吗？</translation>
    </message>
    <message>
        <source>No two piles are the same. Can the first player make a mirror?</source>
        <translation>没有两堆是一样的。先走的人能做出镜子吗？</translation>
    </message>
    <message>
        <source>Split each pile into groups of 1, 2, 4 and 8, with no size twice in a pile. If every group has a partner in another pile, it is a trap.</source>
        <translation>把每堆分成 1、2、4、8 颗的小组，同一堆里大小不重复。如果每个小组在另一堆里都有伙伴，这就是陷阱。</translation>
    </message>
    <message>
        <source>Partners share a box. Nothing is left over, so this is a trap.</source>
        <translation>伙伴在同一个框里。没有落单的小组，所以这是陷阱。</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>Two last games, in which the traps do not come in even steps.</source>
        <translation>最后两个游戏，它们的陷阱不是等距出现的。</translation>
    </message>
    <message>
        <source>Which squares are safe to leave the queen on?</source>
        <translation>把皇后留在哪些格子上才安全？</translation>
    </message>
    <message>
        <source>Look at the gap between the two numbers of each trap.</source>
        <translation>看看每个陷阱的两个数相差多少。</translation>
    </message>
    <message>
        <source>The queen’s rule</source>
        <translation>皇后的规律</translation>
    </message>
    <message>
        <source>The doubling game</source>
        <translation>加倍游戏</translation>
    </message>
    <message>
        <source>Which starting piles are traps? Try 2, 3, 4 and 5 in your head.</source>
        <translation>开局时哪些石子数是陷阱？在心里试试 2、3、4 和 5。</translation>
    </message>
    <message>
        <source>The queen’s traps are (1, 2), (3, 5), (4, 7) and so on: the gap grows by 1 each time. The Fibonacci numbers 2, 3, 5, 8, 13 hide among them, and are the traps of the doubling game.</source>
        <translation>皇后的陷阱是 (1, 2)、(3, 5)、(4, 7) 等等：差每次增加 1。斐波那契数 2、3、5、8、13 就藏在其中，它们是加倍游戏的陷阱。</translation>
    </message>
    <message>
        <source>Move 1, 2 or k cells.</source>
        <translation>走 1、2 或 k 格。</translation>
    </message>
    <message>
        <source>Skittles in each row</source>
        <translation>每排木瓶数</translation>
    </message>
    <message>
        <source>Take any number from one pile.</source>
        <translation>从一堆中取任意多颗。</translation>
    </message>
    <message>
        <source>Bouton’s game</source>
        <translation>布顿博弈</translation>
    </message>
    <message>
        <source>Poison Nim</source>
        <translation>毒石子 Nim</translation>
    </message>
    <message>
        <source>Nim, but the last stone loses.</source>
        <translation>Nim，但取最后一颗者输。</translation>
    </message>
    <message>
        <source>Misère Nim</source>
        <translation>反常 Nim</translation>
    </message>
    <message>
        <source>Corner the Queen</source>
        <translation>皇后进角</translation>
    </message>
    <message>
        <source>Across, up</source>
        <translation>横，竖</translation>
    </message>
    <message>
        <source>Left, down or diagonally.</source>
        <translation>向左、向下或斜着走。</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>威佐夫博弈</translation>
    </message>
    <message>
        <source>Last Biscuit</source>
        <translation>最后一块饼干</translation>
    </message>
    <message>
        <source>Biscuits on each plate</source>
        <translation>每盘饼干数</translation>
    </message>
    <message>
        <source>From one plate, or both alike.</source>
        <translation>取一盘，或两盘取同样多。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>雏菊</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花瓣数</translation>
    </message>
    <message>
        <source>Pick 1 or 2 petals side by side.</source>
        <translation>摘 1 片或相邻的 2 片花瓣。</translation>
    </message>
    <message>
        <source>Circular Kayles</source>
        <translation>环形开勒斯游戏</translation>
    </message>
    <message>
        <source>Skittles</source>
        <translation>木瓶</translation>
    </message>
    <message>
        <source>Knock down 1 or 2 neighbours.</source>
        <translation>击倒 1 个或相邻的 2 个。</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>开勒斯游戏</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>一次两个</translation>
    </message>
    <message>
        <source>Knock down exactly 2 neighbours.</source>
        <translation>恰好击倒相邻的 2 个。</translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation>道森开勒斯游戏</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>平方数</translation>
    </message>
    <message>
        <source>Take 1, 4, 9, 16 and so on.</source>
        <translation>取 1、4、9、16 等等。</translation>
    </message>
    <message>
        <source>You make the rules.</source>
        <translation>规则由你定。</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>More than one pile</source>
        <translation>不止一堆</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>换个花样</translation>
    </message>
    <message>
        <source>A game cannot start from here, since the moves before still matter.</source>
        <translation>不能从这里开始一局，因为之前的走法仍有影响。</translation>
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
        <source>Shown as</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>A chip on a strip</source>
        <translation>格子上的棋子</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>往上数数</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Any takes, with any twist</source>
        <translation>任意取法，任意变化</translation>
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
        <source>Subtract a square</source>
        <translation>取平方数</translation>
    </message>
    <message>
        <source>Primes</source>
        <translation>质数</translation>
    </message>
    <message>
        <source>Take 2, 3, 5, 7 and so on.</source>
        <translation>取 2、3、5、7 等等。</translation>
    </message>
    <message>
        <source>Subtract a prime</source>
        <translation>取质数</translation>
    </message>
    <message>
        <source>Up to double</source>
        <translation>最多两倍</translation>
    </message>
    <message>
        <source>Times the last take</source>
        <translation>上一步的几倍</translation>
    </message>
    <message>
        <source>Take up to twice the last take.</source>
        <translation>最多取上一步的两倍。</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>斐波那契尼姆</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>不许重复</translation>
    </message>
    <message>
        <source>Add 1 to 5, but never the same.</source>
        <translation>加 1 到 5，不能和上一步相同。</translation>
    </message>
    <message>
        <source>Dudeney’s game of 37</source>
        <translation>杜德尼的 37 游戏</translation>
    </message>
    <message>
        <source>At most half</source>
        <translation>最多一半</translation>
    </message>
    <message>
        <source>Take up to half of the pile.</source>
        <translation>最多取这一堆的一半。</translation>
    </message>
    <message>
        <source>Halving game</source>
        <translation>取半游戏</translation>
    </message>
    <message>
        <source>Divisors</source>
        <translation>约数</translation>
    </message>
    <message>
        <source>Take a factor, but not all.</source>
        <translation>取一个约数，但不能全取。</translation>
    </message>
    <message>
        <source>Aliquot game</source>
        <translation>真约数游戏</translation>
    </message>
    <message>
        <source>Reach or pass {target}</source>
        <translation>达到或超过 {target}</translation>
    </message>
    <message>
        <source>Add 2 to 9. You may go past.</source>
        <translation>加 2 到 9，可以超过。</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>允许超出</translation>
    </message>
    <message>
        <source>A rule for each pile</source>
        <translation>每堆各有规则</translation>
    </message>
    <message>
        <source>Takes, with | between piles</source>
        <translation>可取的数，各堆之间用 | 隔开</translation>
    </message>
    <message>
        <source>Each pile has its own takes.</source>
        <translation>每一堆都有自己的取法。</translation>
    </message>
    <message>
        <source>Sum of subtraction games</source>
        <translation>减法游戏的和</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>There is no winning move.</source>
        <translation>没有必胜走法。</translation>
    </message>
    <message>
        <source>Mark the numbers to say</source>
        <translation>标出该抢的数</translation>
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
        <source>That would take {take}. You can take at most {limit}.</source>
        <translation>那样会取走 {take} 颗。你最多只能取 {limit} 颗。</translation>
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
        <source>This game allows no move, so it has no exercises.</source>
        <translation>这个游戏无步可走，所以没有题目。</translation>
    </message>
    <message>
        <source>The exercises stop at {top}: no quick rule was found for larger positions.</source>
        <translation>题目只到 {top}：对更大的局面没有找到快速的规律。</translation>
    </message>
    <message>
        <source>The stored practice progress is damaged.</source>
        <translation>保存的练习进度已损坏。</translation>
    </message>
    <message>
        <source>Each position is taken as the start of a game, with no move made yet.</source>
        <translation>每个局面都当作一局的开始，还没有人走过。</translation>
    </message>
    <message>
        <source>This start has few positions. For all {count} questions, set a larger one.</source>
        <translation>这个开局的局面很少。要出满 {count} 道题，请把开局改大。</translation>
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
        <source>The count ends at {target}.</source>
        <translation>报数到 {target} 为止。</translation>
    </message>
    <message>
        <source>{some} or one of {count} more</source>
        <translation>{some} 或其余 {count} 个之一</translation>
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
        <source>The count is too short for the pattern to set in.</source>
        <translation>目标数太小，规律还没有出现。</translation>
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
        <source>A winning move leaves {sizes}.</source>
        <translation>有一步必胜走法会留下 {sizes}。</translation>
    </message>
    <message>
        <source>Next turn: {memory}</source>
        <translation>下一步：{memory}</translation>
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
        <source>It fails first at {place}: {fault}</source>
        <translation>最先在 {place} 处不成立：{fault}</translation>
    </message>
    <message>
        <source>It fails at {place}: {fault}</source>
        <translation>在 {place} 处不成立：{fault}</translation>
    </message>
    <message>
        <source>your rule says winning, but it is losing.</source>
        <translation>你的规律说是必胜态，其实是必败态。</translation>
    </message>
    <message>
        <source>your rule says losing, but it is winning.</source>
        <translation>你的规律说是必败态，其实是必胜态。</translation>
    </message>
    <message>
        <source>Takes of {take} or more cannot be played in that range, so they are not tested.</source>
        <translation>在这个范围内无法取 {take} 或更多，所以这些走法未经检验。</translation>
    </message>
    <message>
        <source>That is all that was tested.</source>
        <translation>只检验了这些。</translation>
    </message>
    <message>
        <source>Proved for every n, and every k from {least}.</source>
        <translation>已对所有 n 以及从 {least} 起的所有 k 证明。</translation>
    </message>
    <message>
        <source>Proved for every n, at each of these k.</source>
        <translation>对其中每个 k，都已对所有 n 证明。</translation>
    </message>
    <message>
        <source>Proved for every n.</source>
        <translation>已对所有 n 证明。</translation>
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
        <source>“{text}” does not belong in a game code.</source>
        <translation>对局代码中不应有“{text}”。</translation>
    </message>
    <message>
        <source>This game is played on one pile, not {count}.</source>
        <translation>这个游戏只用一堆，不能用 {count} 堆。</translation>
    </message>
    <message>
        <source>This game is played on {wanted} piles, not {count}.</source>
        <translation>这个游戏要用 {wanted} 堆，不能用 {count} 堆。</translation>
    </message>
    <message>
        <source>In this game, the last take makes no difference.</source>
        <translation>在这个游戏里，上一步取了多少没有影响。</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <translation>“{text}”不是一种走法。</translation>
    </message>
    <message>
        <source>In this game, a pile has no nim value of its own.</source>
        <translation>在这个游戏里，单独一堆没有自己的 Nim 值。</translation>
    </message>
    <message>
        <source>No period is known for this game.</source>
        <translation>这个游戏没有已知的周期。</translation>
    </message>
    <message>
        <source>It has more than the limit of {limit} moves.</source>
        <translation>它超过了 {limit} 步的上限。</translation>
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
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Chick is still learning, and only sees a win at the very end.</source>
        <translation>小鸡还在学习，只有到最后才看得出怎么赢。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Fox plays carelessly at first, and never slips near the end.</source>
        <translation>狐狸开头很随意，快结束时从不失误。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Owl never misses a win. From the right start, you can still beat it.</source>
        <translation>猫头鹰从不错过胜机。开局选对了，你仍然能赢它。</translation>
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
        <source>The twist “{twist}” needs stones, not a strip or a count.</source>
        <translation>“{twist}”这种变化要用石子，不能用格子或数数。</translation>
    </message>
    <message>
        <source>A count has one target, so it cannot show {count} piles.</source>
        <translation>数数只有一个目标，不能表示 {count} 堆。</translation>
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
        <source>The long jump, {k}, is a multiple of 3.</source>
        <translation>远跳的格数 {k} 是 3 的倍数。</translation>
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
        <source>({first}, {second})</source>
        <translation>({first}, {second})</translation>
    </message>
    <message>
        <source>Think of how far it still is to {target}: here, {pile}. Each position below is such a distance.</source>
        <translation>想想离 {target} 还有多远：现在是 {pile}。下面说的局面都是这样的距离。</translation>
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
        <source>To win, leave an even number of 1s in every column.</source>
        <translation>要想赢，就让每一列都剩下偶数个 1。</translation>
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
        <source>from which steps of {size} lead to {target}</source>
        <translation>从那里每次凑 {size} 就能到 {target}</translation>
    </message>
    <message>
        <source>Make the last move to win</source>
        <translation>走最后一步就赢</translation>
    </message>
    <message>
        <source>Don’t make the last move</source>
        <translation>别走最后一步</translation>
    </message>
    <message>
        <source>{player} made the last move.</source>
        <translation>{player}走了最后一步。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>{count} piles: {sizes}.</source>
        <translation>{count} 堆：{sizes}。</translation>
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
        <source>{takes} but not {barred}</source>
        <translation>{takes}（{barred} 除外）</translation>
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
        <source>One move can end the game.</source>
        <translation>一步就能结束游戏。</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>走最后一步的人赢。</translation>
    </message>
    <message>
        <source>Every group has a twin, so the next move can be copied, like in a mirror.</source>
        <translation>每一段都有一段和它一样长，所以下一步可以像照镜子一样被模仿。</translation>
    </message>
    <message>
        <source>Give every group a twin, then copy each move, like in a mirror.</source>
        <translation>让各段两两成对，然后像照镜子一样模仿每一步。</translation>
    </message>
    <message>
        <source>The second player takes from the opposite side, then copies each move, like in a mirror.</source>
        <translation>后手从正对面取，然后像照镜子一样模仿每一步。</translation>
    </message>
    <message>
        <source>Each group of neighbours has a nim value: the size of the Nim pile that it plays like. Groups of {sizes} have the values {values}.</source>
        <translation>相连的每一段都有一个 Nim 值：它相当于多大的一堆尼姆石子。长度 {sizes} 的值是 {values}。</translation>
    </message>
    <message>
        <source>Write the values in binary. A position is losing when every column has an even number of 1s.</source>
        <translation>把各个值写成二进制。每一列都有偶数个 1 时，就是必败态。</translation>
    </message>
    <message>
        <source>That leaves the values {values}, and every column is even.</source>
        <translation>这样剩下的值是 {values}，每一列都是偶数。</translation>
    </message>
    <message>
        <source>Each group plays like a pile of Nim. The winner leaves every column even.</source>
        <translation>每一段都相当于一堆尼姆石子。赢家总让每一列都是偶数。</translation>
    </message>
    <message>
        <source>Size {size}</source>
        <translation>长度 {size}</translation>
    </message>
    <message>
        <source>Think of a mirror: can you give every group a twin?</source>
        <translation>想想镜子：你能让各段两两成对吗？</translation>
    </message>
    <message>
        <source>Look closely at a group of {size}.</source>
        <translation>仔细看看长度为 {size} 的那一段。</translation>
    </message>
    <message>
        <source>Two groups of the same size are twins. When every group that can be played has a twin, a move in one can be made again in the other. So the player who copies always has a move, and wins.</source>
        <translation>一样长的两段是一对。当还能走的各段都两两成对时，在一段里走的一步，可以在另一段里照着再走。所以模仿的人总有棋可走，一定会赢。</translation>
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
        <source>Take the last stone to win</source>
        <translation>拿走最后一颗石子就获胜</translation>
    </message>
    <message>
        <source>Don’t take the last stone</source>
        <translation>别取最后一颗</translation>
    </message>
    <message>
        <source>{position} stones left.</source>
        <translation>还剩 {position} 颗石子。</translation>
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
        <source>{player} {did}.</source>
        <translation>{player}{did}。</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>什么都不剩了。</translation>
    </message>
    <message>
        <source>skittle {first}</source>
        <translation>{first} 号木瓶</translation>
    </message>
    <message>
        <source>skittles {first} and {last}</source>
        <translation>{first} 号和 {last} 号木瓶</translation>
    </message>
    <message>
        <source>skittles {first} to {last}</source>
        <translation>{first} 到 {last} 号木瓶</translation>
    </message>
    <message>
        <source>Knock down {takes} side by side, anywhere in a row. Gaps stay.</source>
        <translation>在一排的任意位置击倒相邻的 {takes} 个。空位会留着。</translation>
    </message>
    <message>
        <source>Whoever knocks down the last skittle wins.</source>
        <translation>击倒最后一个木瓶的人赢。</translation>
    </message>
    <message>
        <source>Whoever knocks down the last skittle loses.</source>
        <translation>击倒最后一个木瓶的人输。</translation>
    </message>
    <message>
        <source>Knock down the last skittle to win</source>
        <translation>击倒最后一个木瓶就赢</translation>
    </message>
    <message>
        <source>Don’t knock down the last skittle</source>
        <translation>别击倒最后一个木瓶</translation>
    </message>
    <message>
        <source>Choose how many, then click the skittles to knock down.</source>
        <translation>先选个数，再点击要击倒的木瓶。</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>击倒</translation>
    </message>
    <message>
        <source>Knock down {take}</source>
        <translation>击倒 {take} 个</translation>
    </message>
    <message>
        <source>Knock down {which}.</source>
        <translation>击倒 {which}。</translation>
    </message>
    <message>
        <source>Knocking down {which} leaves {groups}, {why}.</source>
        <translation>击倒 {which}后剩下 {groups}，{why}。</translation>
    </message>
    <message>
        <source>hit {which}</source>
        <translation>击倒了 {which}</translation>
    </message>
    <message>
        <source>{player} knocked down the last skittle.</source>
        <translation>{player}击倒了最后一个木瓶。</translation>
    </message>
    <message>
        <source>{length} (no. {numbers})</source>
        <translation>{length}（{numbers} 号）</translation>
    </message>
    <message>
        <source>Skittles in a row: {rows}.</source>
        <translation>连成一排的木瓶：{rows}。</translation>
    </message>
    <message>
        <source>petal {first}</source>
        <translation>{first} 号花瓣</translation>
    </message>
    <message>
        <source>petals {first} and {last}</source>
        <translation>{first} 号和 {last} 号花瓣</translation>
    </message>
    <message>
        <source>petals {first} to {last}</source>
        <translation>{first} 到 {last} 号花瓣</translation>
    </message>
    <message>
        <source>Pick {takes} side by side, anywhere round the flower. Gaps stay.</source>
        <translation>在花的任意位置摘下相邻的 {takes} 片。空位会留着。</translation>
    </message>
    <message>
        <source>Whoever picks the last petal wins.</source>
        <translation>摘下最后一片花瓣的人赢。</translation>
    </message>
    <message>
        <source>Whoever picks the last petal loses.</source>
        <translation>摘下最后一片花瓣的人输。</translation>
    </message>
    <message>
        <source>Pick the last petal to win</source>
        <translation>摘下最后一片花瓣就赢</translation>
    </message>
    <message>
        <source>Don’t pick the last petal</source>
        <translation>别摘最后一片花瓣</translation>
    </message>
    <message>
        <source>Choose how many, then click the petals to pick.</source>
        <translation>先选片数，再点击要摘的花瓣。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>摘</translation>
    </message>
    <message>
        <source>Pick {take}</source>
        <translation>摘 {take} 片</translation>
    </message>
    <message>
        <source>Pick {which}.</source>
        <translation>摘下 {which}。</translation>
    </message>
    <message>
        <source>Picking {which} leaves {groups}, {why}.</source>
        <translation>摘下 {which}后剩下 {groups}，{why}。</translation>
    </message>
    <message>
        <source>picked {which}</source>
        <translation>摘了 {which}</translation>
    </message>
    <message>
        <source>{player} picked the last petal.</source>
        <translation>{player}摘下了最后一片花瓣。</translation>
    </message>
    <message>
        <source>Petals at the start: {sizes}. Still there: no. {places}.</source>
        <translation>开始时的花瓣数：{sizes}。还剩：{places} 号。</translation>
    </message>
    <message>
        <source>Petals on a whole flower: {sizes}.</source>
        <translation>完整的花上的花瓣数：{sizes}。</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <translation>{first} 绕到 {last}</translation>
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
        <source>Land on the star to win</source>
        <translation>跳到星星上就赢</translation>
    </message>
    <message>
        <source>Don’t land on the poison</source>
        <translation>别跳到毒石子上</translation>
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
        <source>Whoever says {target} loses.</source>
        <translation>报出 {target} 的人输。</translation>
    </message>
    <message>
        <source>Say {target} to win</source>
        <translation>报到 {target} 就赢</translation>
    </message>
    <message>
        <source>Don’t say {target}</source>
        <translation>别报 {target}</translation>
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
        <source>target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>to</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>Whoever says {aim} leaves the other player to say {target}.</source>
        <translation>谁报出 {aim}，对方就只能报 {target}。</translation>
    </message>
    <message>
        <source>The first move must say {target}.</source>
        <translation>第一步只能报 {target}。</translation>
    </message>
    <message>
        <source>Adding {take} reaches {left}, {why}.</source>
        <translation>加 {take} 就到 {left}，{why}。</translation>
    </message>
    <message>
        <source>It is not clear how “{text}” goes on. Start with three rising numbers that have one difference or one ratio, such as 1, 3, 5, ... or 1, 2, 4, ...</source>
        <translation>看不出“{text}”如何继续。请先写三个等差或等比的递增的数，例如 1, 3, 5, ... 或 1, 2, 4, ...</translation>
    </message>
    <message>
        <source>No twist</source>
        <translation>不加变化</translation>
    </message>
    <message>
        <source>A move may overshoot</source>
        <translation>一步可以超出</translation>
    </message>
    <message>
        <source>In rows, leaving gaps</source>
        <translation>排成排，留下空位</translation>
    </message>
    <message>
        <source>In a ring, leaving gaps</source>
        <translation>围成圈，留下空位</translation>
    </message>
    <message>
        <source>The twist “{twist}” cannot be combined with takes that depend on the pile.</source>
        <translation>“{twist}”这种变化不能和随堆的大小而变的取法一起用。</translation>
    </message>
    <message>
        <source>The trick is to answer each move so that the two make {size}.</source>
        <translation>诀窍是跟着对方走，让两步合起来是 {size}。</translation>
    </message>
    <message>
        <source>No rule was found for so large a position, and work on it stops after {limit} steps.</source>
        <translation>对这么大的局面没有找到规律，而逐个推算在 {limit} 步后就会停止。</translation>
    </message>
    <message>
        <source>“{text}” cannot be mixed with takes that depend on the pile. Write those like 1..n/2.</source>
        <translation>“{text}”不能和随堆的大小而变的取法混用。这类取法请写成 1..n/2 这样。</translation>
    </message>
    <message>
        <source>A move may use up at most half of what is left.</source>
        <translation>每步最多用掉剩下的一半。</translation>
    </message>
    <message>
        <source>A move must be a number that divides what is left exactly.</source>
        <translation>每步的数必须能整除剩下的数。</translation>
    </message>
    <message>
        <source>A move must be a number that divides what is left exactly, but not all of it.</source>
        <translation>每步的数必须能整除剩下的数，但不能是全部。</translation>
    </message>
    <message>
        <source>Divisors are worked out for piles of up to {limit}.</source>
        <translation>只对不超过 {limit} 的堆计算约数。</translation>
    </message>
    <message>
        <source>A move may be {takes}, where n is what is left and / rounds down.</source>
        <translation>每步可以是 {takes}，其中 n 是剩下的数，/ 向下取整。</translation>
    </message>
    <message>
        <source>k is {k}.</source>
        <translation>k 是 {k}。</translation>
    </message>
    <message>
        <source>Choose one pile.</source>
        <translation>选一堆。</translation>
    </message>
    <message>
        <source>The losing positions are {traps} and so on: each is double the one before, and 1 more.</source>
        <translation>必败态是 {traps} 等等：每一个都是前一个的两倍再加 1。</translation>
    </message>
    <message>
        <source>{pile} is one of them.</source>
        <translation>{pile} 就是其中之一。</translation>
    </message>
    <message>
        <source>{pile} lies between {below} and {above}.</source>
        <translation>{pile} 在 {below} 和 {above} 之间。</translation>
    </message>
    <message>
        <source>Double a trap and add 1: from there, half is just too little to reach it.</source>
        <translation>把陷阱翻倍再加 1：从那里取一半，正好差一点到不了它。</translation>
    </message>
    <message>
        <source>Every number divides itself, so one move can end the game.</source>
        <translation>每个数都能整除自己，所以一步就能结束游戏。</translation>
    </message>
    <message>
        <source>An odd number has only odd divisors, so every move from it leaves an even number. From an even number, a move of 1 leaves an odd one. The game ends at 1, which is odd.</source>
        <translation>奇数只有奇约数，所以从奇数走一步一定留下偶数。从偶数走 1，就留下奇数。游戏在 1 结束，而 1 是奇数。</translation>
    </message>
    <message>
        <source>{pile} is odd.</source>
        <translation>{pile} 是奇数。</translation>
    </message>
    <message>
        <source>{pile} is even.</source>
        <translation>{pile} 是偶数。</translation>
    </message>
    <message>
        <source>Always leave an odd number, and an even one must come back.</source>
        <translation>总是留下奇数，对手就只能还给你偶数。</translation>
    </message>
    <message>
        <source>Think about odd and even.</source>
        <translation>想想奇数和偶数。</translation>
    </message>
    <message>
        <source>No formula is known for these takes, and their table stops at a pile of {limit}.</source>
        <translation>这种取法没有已知的公式，而表只算到 {limit} 颗的堆。</translation>
    </message>
    <message>
        <source>Each pile needs one set of takes. Sets: {sets}. Piles: {piles}.</source>
        <translation>每一堆需要一组取法。取法有 {sets} 组，堆有 {piles} 堆。</translation>
    </message>
    <message>
        <source>Pile {pile}: {rule}</source>
        <translation>第 {pile} 堆：{rule}</translation>
    </message>
    <message>
        <source>Choose one pile, and keep to its rule.</source>
        <translation>选一堆，按它的规则走。</translation>
    </message>
    <message>
        <source>With this twist, all piles share one set of takes.</source>
        <translation>用这种变化时，所有的堆共用一组取法。</translation>
    </message>
    <message>
        <source>After that, take no more than the last take.</source>
        <translation>此后，不能比上一步取得多。</translation>
    </message>
    <message>
        <source>After that, take up to double the last take.</source>
        <translation>此后，最多取上一步的两倍。</translation>
    </message>
    <message>
        <source>After that, take up to {factor} times the last take.</source>
        <translation>此后，最多取上一步的 {factor} 倍。</translation>
    </message>
    <message>
        <source>On the first move, take any number, but not all.</source>
        <translation>第一步可以取任意多，但不能全取。</translation>
    </message>
    <message>
        <source>The first move may not take all.</source>
        <translation>第一步不能全取。</translation>
    </message>
    <message>
        <source>The last take was {take}, so the limit is {limit}.</source>
        <translation>上一步取了 {take}，所以上限是 {limit}。</translation>
    </message>
    <message>
        <source>powers of 2 (1, 2, 4, 8, …)</source>
        <translation>2 的幂（1、2、4、8……）</translation>
    </message>
    <message>
        <source>Fibonacci numbers (1, 2, 3, 5, 8, 13, …)</source>
        <translation>斐波那契数（1、2、3、5、8、13……）</translation>
    </message>
    <message>
        <source>Split the pile into {numbers}, the largest first: {pile} = {sum}.</source>
        <translation>把这一堆从大到小拆成{numbers}：{pile} = {sum}。</translation>
    </message>
    <message>
        <source>The pile is one of the {numbers}, so it is a single part.</source>
        <translation>这一堆本身就是{numbers}之一，所以只有一份。</translation>
    </message>
    <message>
        <source>The smallest part, {part}, may be taken.</source>
        <translation>最小的一份是 {part}，可以取走。</translation>
    </message>
    <message>
        <source>The smallest part, {part}, is out of reach: at most {limit} may be taken.</source>
        <translation>最小的一份是 {part}，取不了：最多只能取 {limit}。</translation>
    </message>
    <message>
        <source>The next part is then too big for your opponent to take whole.</source>
        <translation>这样下一份太大，对手不能一次取完。</translation>
    </message>
    <message>
        <source>Split the pile into {numbers}, and take the smallest part.</source>
        <translation>把这一堆拆成{numbers}，再取走最小的一份。</translation>
    </message>
    <message>
        <source>Split the pile into {numbers}.</source>
        <translation>把这一堆拆成{numbers}。</translation>
    </message>
    <message>
        <source>{take} is not one of this game’s takes.</source>
        <translation>{take} 不是这个游戏允许的取法。</translation>
    </message>
    <message>
        <source>{take} was the last move, and no move may be repeated.</source>
        <translation>上一步就是 {take}，不能重复。</translation>
    </message>
    <message>
        <source>You may not repeat the move just made.</source>
        <translation>不能重复刚走过的那一步。</translation>
    </message>
    <message>
        <source>A move of {take} is barred.</source>
        <translation>这一步不能用 {take}。</translation>
    </message>
    <message>
        <source>First suppose that no move is barred.</source>
        <translation>先假设没有哪一步被禁止。</translation>
    </message>
    <message>
        <source>But the only winning move here is {take}, and that is barred.</source>
        <translation>但这里唯一的必胜走法是 {take}，而它被禁止了。</translation>
    </message>
    <message>
        <source>A barred move does not help.</source>
        <translation>禁止一种走法也无济于事。</translation>
    </message>
    <message>
        <source>Your opponent’s only winning move would be {take}, and you have just barred it.</source>
        <translation>对手唯一的必胜走法是 {take}，而你刚好把它禁止了。</translation>
    </message>
    <message>
        <source>Your move also bars a move. Which one would your opponent want?</source>
        <translation>你走的这一步也会禁止一种走法。对手想走哪一步？</translation>
    </message>
    <message>
        <source>A move may be too big: it then goes as far as {target}, and stops.</source>
        <translation>一步可以走过头：这时走到 {target} 就停下。</translation>
    </message>
    <message>
        <source>Within {largest} of the end, anyone can finish. So keep your opponent further off.</source>
        <translation>离终点不超过 {largest} 时，谁都能一步结束。所以要让对手离得更远。</translation>
    </message>
    <message>
        <source>From {smallest} or less, every move ends the game. So leave your opponent there.</source>
        <translation>只剩 {smallest} 或更少时，怎么走都会结束游戏。所以把对手留在那里。</translation>
    </message>
    <message>
        <source>Work back from the end: from how far off can a move not finish the game?</source>
        <translation>从终点往回想：离多远时，一步结束不了游戏？</translation>
    </message>
    <message>
        <source>Work back from the end: from how near must every move finish the game?</source>
        <translation>从终点往回想：离多近时，怎么走都会结束游戏？</translation>
    </message>
    <message>
        <source>Overshoot needs a largest take, and these takes are endless.</source>
        <translation>允许超出时必须有最大的取法，而这组取法是无穷的。</translation>
    </message>
    <message>
        <source>No period was proved, and the table stops at a pile of {limit}.</source>
        <translation>没有证明出周期，而表只算到 {limit} 颗的堆。</translation>
    </message>
    <message>
        <source>Move the queen left, down or diagonally down and left, as far as you like.</source>
        <translation>把皇后向左、向下或向左下斜着走，走多远都可以。</translation>
    </message>
    <message>
        <source>Whoever reaches the corner wins.</source>
        <translation>走到角上的人赢。</translation>
    </message>
    <message>
        <source>Whoever reaches the corner loses.</source>
        <translation>走到角上的人输。</translation>
    </message>
    <message>
        <source>Bring the queen to the star to win</source>
        <translation>把皇后走到星星上就赢</translation>
    </message>
    <message>
        <source>Keep the queen off the poison</source>
        <translation>别让皇后碰到毒药</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation>斜着</translation>
    </message>
    <message>
        <source>← Left</source>
        <translation>← 向左</translation>
    </message>
    <message>
        <source>↓ Down</source>
        <translation>↓ 向下</translation>
    </message>
    <message>
        <source>↙ Diagonal</source>
        <translation>↙ 斜走</translation>
    </message>
    <message>
        <source>The queen is {first} across and {second} up.</source>
        <translation>皇后在横 {first}、竖 {second}。</translation>
    </message>
    <message>
        <source>Click a square with a dot: left, down or on the diagonal.</source>
        <translation>点击有圆点的格子：左边、下边或斜线上。</translation>
    </message>
    <message>
        <source>{take} {way}</source>
        <translation>{way} {take}</translation>
    </message>
    <message>
        <source>Move {take} {way}, to {left}.</source>
        <translation>{way}走 {take} 格，到 {left}。</translation>
    </message>
    <message>
        <source>Moving {take} {way} reaches {left}, {why}.</source>
        <translation>{way}走 {take} 格到达 {left}，{why}。</translation>
    </message>
    <message>
        <source>moved {take} {way}</source>
        <translation>{way}走了 {take} 格</translation>
    </message>
    <message>
        <source>These moves are worked out until the two numbers add up to {limit}.</source>
        <translation>这些走法只算到两数之和为 {limit}。</translation>
    </message>
    <message>
        <source>{player} {did} from {size}.</source>
        <translation>{player}从 {size} {did}。</translation>
    </message>
    <message>
        <source>{player} reached the corner.</source>
        <translation>{player}走到了角上。</translation>
    </message>
    <message>
        <source>Moving {take} that way would leave the board.</source>
        <translation>朝那个方向走 {take} 格会走出棋盘。</translation>
    </message>
    <message>
        <source>The queen must move.</source>
        <translation>皇后必须走动。</translation>
    </message>
    <message>
        <source>Take any number from one plate, or the same number from both.</source>
        <translation>从一盘里取任意多块，或从两盘里取同样多块。</translation>
    </message>
    <message>
        <source>Whoever takes the last biscuit wins.</source>
        <translation>取走最后一块饼干的人赢。</translation>
    </message>
    <message>
        <source>Whoever takes the last biscuit loses.</source>
        <translation>取走最后一块饼干的人输。</translation>
    </message>
    <message>
        <source>The left plate is counted across, and the right plate up.</source>
        <translation>横着数是左盘，竖着数是右盘。</translation>
    </message>
    <message>
        <source>Take the last biscuit to win</source>
        <translation>取走最后一块饼干就赢</translation>
    </message>
    <message>
        <source>Don’t take the last biscuit</source>
        <translation>别取最后一块饼干</translation>
    </message>
    <message>
        <source>from the left</source>
        <translation>从左盘</translation>
    </message>
    <message>
        <source>from the right</source>
        <translation>从右盘</translation>
    </message>
    <message>
        <source>from both</source>
        <translation>从两盘各</translation>
    </message>
    <message>
        <source>Left plate</source>
        <translation>左盘</translation>
    </message>
    <message>
        <source>Right plate</source>
        <translation>右盘</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两盘</translation>
    </message>
    <message>
        <source>The plates hold {first} and {second}.</source>
        <translation>两盘分别有 {first} 块和 {second} 块。</translation>
    </message>
    <message>
        <source>Click a biscuit to take from one plate, or a number between them to take from both.</source>
        <translation>点击饼干从一盘里取，或点击两盘之间的数字从两盘里同取。</translation>
    </message>
    <message>
        <source>Take {take} {way}, and leave {left}.</source>
        <translation>{way}取 {take}，剩下 {left}。</translation>
    </message>
    <message>
        <source>Taking {take} {way} leaves {left}, {why}.</source>
        <translation>{way}取 {take} 后剩下 {left}，{why}。</translation>
    </message>
    <message>
        <source>took {take} {way}</source>
        <translation>{way}取了 {take}</translation>
    </message>
    <message>
        <source>{player} took the last biscuit.</source>
        <translation>{player}取走了最后一块饼干。</translation>
    </message>
    <message>
        <source>You cannot take {take} from a plate of {size}.</source>
        <translation>盘里只有 {size} 块，不能取 {take} 块。</translation>
    </message>
    <message>
        <source>You must take at least one biscuit.</source>
        <translation>至少要取一块饼干。</translation>
    </message>
    <message>
        <source>There is nothing to take there.</source>
        <translation>那里没有可取的。</translation>
    </message>
    <message>
        <source>There are not {take} side by side there.</source>
        <translation>那里没有相邻的 {take} 个。</translation>
    </message>
    <message>
        <source>When the last move loses, rows and rings are searched, and only up to {limit} long.</source>
        <translation>走最后一步者输时，排和圈要靠搜索，长度最多到 {limit}。</translation>
    </message>
    <message>
        <source>Rows of up to {limit} show no period that can be proved, so longer ones are not known.</source>
        <translation>长度在 {limit} 以内的排没有可证明的周期，所以更长的排答案未知。</translation>
    </message>
    <message>
        <source>Rows and rings need a list of takes that ends, such as 1, 2. “{takes}” is endless.</source>
        <translation>排和圈需要有限的可取数量，例如 1, 2。“{takes}”是无穷的。</translation>
    </message>
    <message>
        <source>Wythoff’s game needs exactly two numbers, such as 11, 9.</source>
        <translation>威佐夫博弈需要恰好两个数，例如 11, 9。</translation>
    </message>
    <message>
        <source>The losing pairs are {pairs} and so on, either way round. After the first two, each starts with the smallest number not yet used, and its gap is one more than the last.</source>
        <translation>必败的数对是 {pairs} 等等，两数可以对调。前两对之后，每一对都从还没用过的最小数开始，两数之差比上一对大 1。</translation>
    </message>
    <message>
        <source>The losing pairs are {pairs} and so on, either way round. Each starts with the smallest number not yet used, and its gap is one more than the last.</source>
        <translation>必败的数对是 {pairs} 等等，两数可以对调。每一对都从还没用过的最小数开始，两数之差比上一对大 1。</translation>
    </message>
    <message>
        <source>The larger is about 1.618 times the smaller: the golden ratio.</source>
        <translation>大数约是小数的 1.618 倍：这就是黄金比例。</translation>
    </message>
    <message>
        <source>Nobody wants to move from {first} or {second}. What comes next?</source>
        <translation>谁都不想从 {first} 或 {second} 开始走。下一对是什么？</translation>
    </message>
    <message>
        <source>A dashed line splits a pile.</source>
        <translation>虚线表示把一堆拆开。</translation>
    </message>
    <message>
        <source>Type the first and the last number, such as 4-5.</source>
        <translation>请输入第一个和最后一个编号，例如 4-5。</translation>
    </message>
    <message>
        <source>Right guesses: {right} of {all}.</source>
        <translation>{all} 个猜测中有 {right} 个正确。</translation>
    </message>
    <message>
        <source>Not known: the pattern is too intricate to prove within the limits.</source>
        <translation>未知：规律太复杂，在限度内无法证明。</translation>
    </message>
    <message>
        <source>Not known: a proof would need too many separate cases of k.</source>
        <translation>未知：证明需要对 k 分太多种情形。</translation>
    </message>
    <message>
        <source>Not known: a pattern was found, but it could not be proved.</source>
        <translation>未知：找到了规律，但无法证明。</translation>
    </message>
    <message>
        <source>Not known: the rule and the game do not repeat in step with each other.</source>
        <translation>未知：这条规律与游戏的周期不同步。</translation>
    </message>
    <message>
        <source>Not known: rules are proved only for takes like 3, k or 2k+1, which grow evenly with k and stay positive.</source>
        <translation>未知：只能证明 3、k、2k+1 这类取法的规律，它们随 k 均匀增长并且保持为正。</translation>
    </message>
    <message>
        <source>Not known: beside k, the numbers in the takes are too large.</source>
        <translation>未知：取法中除 k 以外的数太大。</translation>
    </message>
    <message>
        <source>For the other k up to {last}</source>
        <translation>对于不超过 {last} 的其余 k</translation>
    </message>
    <message>
        <source>If {condition}</source>
        <translation>若 {condition}</translation>
    </message>
    <message>
        <source>A position depends only on the {window} before it. The windows match, so the rest repeats.</source>
        <translation>一个局面只取决于它前面的 {window} 个局面。两个窗口相同，所以之后的一切都会重复。</translation>
    </message>
    <message>
        <source>Work up from 0: a position loses when every move from it leads to a winning one.</source>
        <translation>从 0 往上推：如果每一步都走到必胜态，这个局面就是必败态。</translation>
    </message>
    <message>
        <source>The strip has the same pieces however large k is. Only their lengths change.</source>
        <translation>无论 k 多大，这条带子都由同样的几段组成，只是长度不同。</translation>
    </message>
    <message>
        <source>Below {long} only the shorter moves can be made, and their pattern repeats every {period}.</source>
        <translation>小于 {long} 时只能走较短的步，其规律每 {period} 重复一次。</translation>
    </message>
    <message>
        <source>A longer move never leads from one losing position to another, so it changes nothing.</source>
        <translation>较长的步不会从一个必败态走到另一个必败态，所以不改变任何结果。</translation>
    </message>
    <message>
        <source>{position} would lose too, but a move of {take} reaches {target}, which loses. So it wins, and the pattern changes.</source>
        <translation>{position} 本来也是必败态，但走 {take} 可以到达必败态 {target}。所以它是必胜态，规律从此改变。</translation>
    </message>
    <message>
        <source>Not known: the winning moves may be too many to list.</source>
        <translation>未知：必胜走法可能多得无法列出。</translation>
    </message>
    <message>
        <source>Proved for every n</source>
        <translation>已对所有 n 证明</translation>
    </message>
    <message>
        <source>Proved for every n, and every k from {least}</source>
        <translation>已对所有 n 以及从 {least} 起的所有 k 证明</translation>
    </message>
    <message>
        <source>{modulus} divides k</source>
        <translation>{modulus} 整除 k</translation>
    </message>
    <message>
        <source>{modulus} does not divide k</source>
        <translation>{modulus} 不整除 k</translation>
    </message>
    <message>
        <source>{name} is even</source>
        <translation>{name} 是偶数</translation>
    </message>
    <message>
        <source>{name} is odd</source>
        <translation>{name} 是奇数</translation>
    </message>
    <message>
        <source>{subject} is {values}</source>
        <translation>{subject} 是 {values}</translation>
    </message>
    <message>
        <source>{subject} is not {values}</source>
        <translation>{subject} 不是 {values}</translation>
    </message>
    <message>
        <source>or when {condition}</source>
        <translation>或者 {condition} 时</translation>
    </message>
    <message>
        <source>The losing piles are too many to list here, but the code gives them all</source>
        <translation>必败态太多，这里列不下，但代码能给出全部</translation>
    </message>
    <message>
        <source>Let r = {remainder}.</source>
        <translation>令 r = {remainder}。</translation>
    </message>
    <message>
        <source>From {start} on, n loses when {condition}</source>
        <translation>从 {start} 起，当 {condition} 时 n 必败</translation>
    </message>
    <message>
        <source>n loses when {condition}</source>
        <translation>当 {condition} 时 n 必败</translation>
    </message>
    <message>
        <source>but n wins when {condition}</source>
        <translation>但当 {condition} 时 n 必胜</translation>
    </message>
    <message>
        <source>Below {start}, n always wins</source>
        <translation>小于 {start} 时，n 总是必胜</translation>
    </message>
    <message>
        <source>Below {start}, n always loses</source>
        <translation>小于 {start} 时，n 总是必败</translation>
    </message>
    <message>
        <source>Below {start}, n loses when {condition}</source>
        <translation>小于 {start} 时，当 {condition} 时 n 必败</translation>
    </message>
    <message>
        <source>Write k as {form}.</source>
        <translation>把 k 写成 {form}。</translation>
    </message>
    <message>
        <source>They repeat every {period}, from {start} on</source>
        <translation>从 {start} 起，每 {period} 重复一次</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>一次成功</translation>
    </message>
    <message>
        <source>The odd numbers</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>The even numbers</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>The multiples of {step}</source>
        <translation>{step} 的倍数</translation>
    </message>
    <message>
        <source>The multiples of {step}, and {more} more than those</source>
        <translation>{step} 的倍数，以及比它们多 {more} 的数</translation>
    </message>
    <message>
        <source>{more} more than a multiple of {step}</source>
        <translation>比 {step} 的倍数多 {more}</translation>
    </message>
    <message>
        <source>Every number from {least} up</source>
        <translation>从 {least} 起的每个数</translation>
    </message>
    <message>
        <source>Each is double the one before</source>
        <translation>每个数是前一个数的两倍</translation>
    </message>
    <message>
        <source>It has {count} stages, and a lesson has from 1 to {limit}.</source>
        <translation>它有 {count} 关，而一个课程应有 1 到 {limit} 关。</translation>
    </message>
    <message>
        <source>A stage’s game must be against the computer, with no move made yet.</source>
        <translation>关卡里的游戏必须是与电脑对弈，且尚未走子。</translation>
    </message>
    <message>
        <source>Stage {number}: {cause}</source>
        <translation>第 {number} 关：{cause}</translation>
    </message>
    <message>
        <source>“{key}” is longer than the limit of {limit} characters.</source>
        <translation>“{key}”超过了 {limit} 个字符的上限。</translation>
    </message>
    <message>
        <source>{cell} is a trap, so it is marked for you.</source>
        <translation>{cell} 是陷阱，已经替你标好了。</translation>
    </message>
    <message>
        <source>There is one more to find.</source>
        <translation>还有一个没找到。</translation>
    </message>
    <message>
        <source>There are {count} more to find.</source>
        <translation>还有 {count} 个没找到。</translation>
    </message>
    <message>
        <source>There is no move to make from this start.</source>
        <translation>这个开局无步可走。</translation>
    </message>
    <message>
        <source>There is no trap to find near the end of this game. Choose another game or task.</source>
        <translation>这个游戏的终点附近没有陷阱可找。请换一个游戏或任务。</translation>
    </message>
    <message>
        <source>No short rule is known for this game. Choose another game or task.</source>
        <translation>这个游戏没有已知的简短规律。请换一个游戏或任务。</translation>
    </message>
    <message>
        <source>The pupil cannot win this unless {opponent} slips. Change who starts, or the start.</source>
        <translation>除非{opponent}失误，否则学生赢不了。请更改先手或开局。</translation>
    </message>
    <message>
        <source>This start has no winning move, so pupils will get others near it.</source>
        <translation>这个开局没有必胜走法，所以学生会得到相近的其他开局。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>Somebody here is called {name} already. Add a letter to tell you apart.</source>
        <translation>这里已经有人叫 {name} 了。加一个字来区分吧。</translation>
    </message>
    <message>
        <source>There is room for {limit} pupils. Remove one first.</source>
        <translation>最多能有 {limit} 名学生。请先移除一名。</translation>
    </message>
    <message>
        <source>I tried it on the numbers from {first} to {last}, and it always works.</source>
        <translation>我用 {first} 到 {last} 的数都试过了，每次都对。</translation>
    </message>
    <message>
        <source>These are traps: {traps} What is the same about them all?</source>
        <translation>这些是陷阱：{traps} 它们有什么共同点？</translation>
    </message>
    <message>
        <source>Beat an opponent</source>
        <translation>打败对手</translation>
    </message>
    <message>
        <source>Who should start?</source>
        <translation>谁先走？</translation>
    </message>
    <message>
        <source>Find the move</source>
        <translation>找走法</translation>
    </message>
    <message>
        <source>Mark the traps</source>
        <translation>标出陷阱</translation>
    </message>
    <message>
        <source>Say the rule</source>
        <translation>说出规律</translation>
    </message>
    <message>
        <source>Beat {opponent}</source>
        <translation>打败{opponent}</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>一个课程</translation>
    </message>
    <message>
        <source>This game is too large to be worked out at once. Choose a smaller start.</source>
        <translation>这个游戏太大，无法立即算出。请选一个小一点的开局。</translation>
    </message>
    <message>
        <source>From {start} on, whoever goes second wins.</source>
        <translation>从 {start} 起，总是后手赢。</translation>
    </message>
    <message>
        <source>From {start} on, whoever goes first wins.</source>
        <translation>从 {start} 起，总是先手赢。</translation>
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
