"""Fields that games of several groups share."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.variants import Field

STONES_FIELD = Field(Setting.PILE, Message(QT_TRANSLATE_NOOP("engine", "Stones")))
PILES_FIELD = Field(Setting.PILES, Message(QT_TRANSLATE_NOOP("engine", "Stones in each pile")))

TARGET_FIELD = Field(Setting.PILE, Message(QT_TRANSLATE_NOOP("engine", "Target")))
TAKES_FIELD = Field(Setting.TAKES, Message(QT_TRANSLATE_NOOP("engine", "You may take")))
STEPS_FIELD = Field(Setting.TAKES, Message(QT_TRANSLATE_NOOP("engine", "You may add")))
ENDING_FIELD = Field(
    Setting.ENDING,
    Message(QT_TRANSLATE_NOOP("engine", "Ending")),
    (
        ("normal", Message(QT_TRANSLATE_NOOP("engine", "Last move wins"))),
        ("misere", Message(QT_TRANSLATE_NOOP("engine", "Last move loses"))),
    ),
)
