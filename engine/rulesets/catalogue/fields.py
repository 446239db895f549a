"""Fields that games of several groups share."""

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.variants import Field

STONES_FIELD = Field(Setting.PILE, Message("Stones"))
PILES_FIELD = Field(Setting.PILES, Message("Stones in each pile"))

TARGET_FIELD = Field(Setting.PILE, Message("Target"))
TAKES_FIELD = Field(Setting.TAKES, Message("You may take"))
STEPS_FIELD = Field(Setting.TAKES, Message("You may add"))
ENDING_FIELD = Field(
    Setting.ENDING,
    Message("Ending"),
    (("normal", Message("Last move wins")), ("misere", Message("Last move loses"))),
)
