from chaguan.core.errors import Reason


class EnvFault(Reason, area="learn"):
    NOT_RESET = "call reset() first"
    ACTIONS_SHAPE = "actions must be {games} whole numbers, one a game, not {value}"
    MASKED_ACTION = "action {action} is not legal in game {row}; no game was stepped"
    UNKNOWN_AGENT = "there is no agent {name}; choose from {choices}"
    RENDER_MODE = "there is no render mode {name}; choose from {choices}"
    SPECTATOR = "a spectator's view has no observation; give a seat's"
    OPPONENT_FAILED = "an opponent's action was refused, so call reset(): {cause}"


class RowsFault(Reason, area="learn"):
    BAD_LINE = "line {line} of {file} is not the record of a finished hand: {cause}"


class TrainingFault(Reason, area="learn"):
    NO_GPU = "PyTorch finds no CUDA device; leave out --device to train on the CPU"
    FOREIGN_CHECKPOINT = (
        "{folder} holds a checkpoint for another game or other features; train in a new folder"
    )
