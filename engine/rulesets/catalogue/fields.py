"""Fields that games of several groups share."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.variants import Field

STONES_FIELD = Field(Setting.PILE, Message(QT_TRANSLATE_NOOP("engine", "Stones")))
PILES_FIELD = Field(Setting.PILES, Message(QT_TRANSLATE_NOOP("engine", "Stones in each pile")))
