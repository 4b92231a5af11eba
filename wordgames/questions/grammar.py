"""How English puts a question, as rules that rewrite one way of asking into another.

Each rule is a frame, a pattern that must match ALL the words left, and what to try in their place.
A rule drops only words that carry no meaning, so nothing that the player asked is ever ignored.
"""

import re

IN = "(?:in|on|at|inside|inside of|within|into|around|throughout)"
YOU = (
    "(?:you|i|we|one|people|humans|someone|(?:most|many) (?:people|humans)|a (?:person|human)"
    "|(?:the|an) (?:average|normal|typical) (?:person|human|adult))"
)
CAN = "(?:can|could|would|will|might|may|do|does|did|should|must)"
THING = "(?:things?|objects?|items?|stuff|product|entity|one)"
SOMETHING = f"(?:something|anything|(?:an?|the|some) {THING})"
KIND_OF = "(?:types?|kinds?|sorts?|forms?|pieces?|articles?|items?|species|breeds?|variety) of"
KEPT = "(?:found|kept|seen|used|located|stored|placed|put|situated|present|available|living|played)"
NOUN = "object|item|thing|word|answer|subject|secret"

# These go before any rule is tried. Each is a pattern, and its replacement.
TIDYING = [
    (r"^(?:(?:so|ok|okay|well|um+|hm+|and|but|then|now|please|hi|hello|yes|no|alright|lol) )+(?=.)", ""),
    (r"^(?:(?:can|could) you )?(?:tell me|do you know|i wonder|i want to know) (?:if|whether) ", ""),
    (r"^(?:i (?:think|guess|bet)|would you say|do you think|is it true|maybe|my guess is)(?: that)? ", ""),
    (r"^(?:are you thinking (?:of|about)|(?:what|how) about|is is|it it|si it|it is it|isit) ", "is it "),
    (r"^(?:does sit|doesit|do it|dose it) ", "does it "),
    (r"^its (?!name|first|last|colour)", "it is "),
    (r"^(is|are|does|do|can|would|will) not (it|they|you) ", r"\1 \2 "),
    (r" (?:(?:is|does|can) (?:not it|it not)|or not|yes or no|please|then|right|at all|too|as well)$", ""),
    (r" (?:of (?:some|any) (?:sort|kind|type)|of sorts|in (?:some|any) way|in general|by any chance)\b", ""),
    (r"\b(?:usually|normally|typically|generally|commonly|also|actually|really|just|even"
     r"|quite|fairly|pretty(?= \w)|rather|relatively|somewhat|perhaps|possibly|probably|likely to be"
     r"|sometimes|basically|technically|traditionally|physically|maybe|literally)\b", ""),
    (r"\b(?:what|(?:the )?(?:thing|object|item|word)(?: that)?) you are thinking (?:of|about)\b", "it"),
    (rf"\b(?:the|this|that|your|these) (?:hidden |secret |mystery )?(?:{NOUN})s?(?: in question)?\b", "it"),
    (r"^(is|are|was|does|do|can|could|would|will|has|did) (?:this (?:animal|person|place|food|creature"
     r"|device|tool|plant|vehicle)|the (?:animal|person|place|food|creature)|this|that|these|they|he|she)\b", r"\1 it"),
    (r"^(?:this|that|they|he|she) (?=\w)", "it "),
    (r"\b(?:them|this|these|one of (?:them|these|those))\b", "it"),
    (r"\b(more|less|bigger|smaller|larger|heavier|lighter|taller|longer|shorter) (?:then|that|to)\b", r"\1 than"),
    (r"\b(?:every day|everyday|each day|on a daily basis|day to day)\b", "daily"),
]  # fmt: skip
# These are dropped only if the question cannot be read with them.
SOFT = re.compile(
    r"\b(?:mainly|ever|often|frequently|very|easily|always|still|naturally|regularly|directly|entirely|completely|partly"
    r"|partially|specifically|all|lot of|lots of|average|typical|normal|standard|ordinary|both|either"
    r"|considered|safely|comfortably|somewhere|somehow|much|actual|regular)\b ?"
)

_RULES = {
    "sentence": [
        ("is it false that (.+)", "not: \\1"),
        ("(?:was|were) it (?:once |ever )?(?:alive|living)", "only is: once alive"),
        ("(?:is|are|was|were) it (.+)|it (?:is|are|was) (.+)", "is: \\1\\2"),
        ("(?:has|have) it got (.+)|has it (.+)", "has: \\1\\2"),
        (f"{CAN} it (.+)", "does: \\1"),
        (f"(?:{CAN} {YOU}|(?:are|am|is) {YOU} able to) (.+)", "you: \\1"),
        (f"(?:is|are) there (.+) {IN} it", "has: \\1"),
        ("is (?:its|the) (?:colour|shape|texture) (.+)", "is: \\1"),
        (f"{CAN} (children|adults|babies|women|men|everyone|anyone) use it", "is: used by \\1"),
        (f"{CAN} (?:everyone|anyone) (.+)", "you: \\1"),
        (f"{CAN} (?:a )?child(?:ren)? play with it", "is: used by children"),
        ("is (.+) (?:needed|necessary)(?: to use it| for it(?: to work)?)?", "does: need \\1"),
        ("it (.+)", "clause: \\1"),
        ("(.+)", "clause: \\1", "is: \\1"),
    ],
    # What follows "something that".
    "clause": [
        ("(?:is|are|was|were) (.+)", "is: \\1"),
        (f"{YOU} (.+)", "you: \\1"),
        (f"{CAN} (.+)", "does: \\1"),
        ("(?:(?:has|have)(?: got)?|with) (?!to do|anything to do|something to do)(.+)", "has: \\1"),
        ("without (.+)", "has: no \\1"),
        (r"(\w+s(?: .+)?)", "verb: \\1"),
        ("to (.+)", "you: \\1", "for: \\1"),
    ],
    "is": [
        (f"{SOMETHING} (?:that |which )?(.+)", "clause: \\1", "is: \\1"),
        (f"(?:an? |some |any |the )?(?:specific |particular |certain )?{KIND_OF} (.+)", "is: a \\1"),
        ("(?:considered|classed|classified|known|called|regarded)(?: as| to be)? (.+)", "is: \\1"),
        ("(?:able to|capable of|known to|known for) (.+)", "does: \\1"),
        ("possible to (.+)", "you: \\1"),
        ("(?:made|built|composed|constructed|formed)(?: up| out)? (?:of|from|with|out) (.+)", "made: \\1"),
        ("(?:covered (?:in|with|by)|equipped with) (.+)", "has: \\1"),
        (f"(?:{KEPT} )?{IN} (.+)", "place: \\1"),
        (f"{KEPT} ((?:near|under|by|outside|inside|indoors|outdoors|underwater|underground|everywhere).*)", "is: \\1", "place: \\1"),
        ("(?:native to|from) (.+)", "does: come from \\1", "place: \\1"),
        (f"(?:sold|bought) {IN} (.+)", "you: buy in \\1"),
        ("(?:(?:used|good|meant|designed|made|needed|useful|intended) )?(?:for|to|as) (.+)", "for: \\1"),
        ("used (?:in|during|when|while|with) (.+)", "when: \\1"),
        ("(?:an? )?(?:way|means|method|mode|source) (?:to|of|for) (.+)", "for: \\1"),
        ("(?:related|connected|associated|linked|involved|relating|relevant) (?:to|with|at|in) (.+)", "about: \\1"),
        ("(?:to do with|about) (.+)|(?:an? )?(.+) (?:related|based)", "about: \\1\\2"),
        ("(?:powered|run|operated|driven) (?:by|on|with) (.+)|(.+) (?:powered|operated)", "does: need \\1\\2"),
        ("(?:small|little) enough to (.+)|light enough to (.+)", "does: \\1\\2", "you: \\1\\2"),
        ("as (?:big|large) as (.+)", "is: bigger than \\1"),
        ("as small as (.+)", "is: smaller than \\1"),
        ("as heavy as (.+)", "is: heavier than \\1"),
        ("more (?:big|large|bigger) than (.+)", "is: bigger than \\1"),
        ("more (?:small|smaller) than (.+)", "is: smaller than \\1"),
        ("more (?:heavy|heavier) than (.+)", "is: heavier than \\1"),
        ("(?:over|more than|above) (.+) (?:tall|high)", "is: taller than \\1"),
        ("(?:over|more than|above) (\\d.*|an? \\w+)", "is: heavier than \\1", "is: longer than \\1"),
        ("(?:under|less than|below) (\\d.*|an? \\w+)", "is: lighter than \\1", "is: shorter than \\1"),
        ("(.+) (?:in colour|coloured|colour|in shape|shaped|shape|to (?:the )?touch|in texture|in taste)", "is: \\1"),
        ("(?:the colour|coloured|shaped like) (.+)", "adjective: \\1"),
        ("(\\d+) (leg|wheel)g?ed", "has: \\1 \\2s"),
        (f"(?:an? )?(.+) {THING}", "modifier: \\1"),
        ("(.+) by (?:people|humans|you|a person|someone)", "is: \\1"),
        ("(?:an? )?part of (.+)", "part: \\1"),
        (r"(\w+(?:ed|en|wn|orn|ght|ld|unk|ung|ut|read|heard|sat)(?: .+)?)", "passive: \\1"),
        (r"(\w+ing(?: .+)?)", "verb: \\1"),
    ],
    "has": [
        ("(?:anything |something |a lot |much )?to do with (.+)", "about: \\1"),
        ("to (?:be )?(.+)", "is: \\1"),
        (f"(.+) (?:{IN}|to) it", "has: \\1"),
        (f"(?:an? |some |any )?{KIND_OF} (.+)|got (.+)", "has: \\1\\2"),
        ("(?:an? )?(.+) (?:colour|shape|texture|taste|flavour|surface|feel)", "adjective: \\1"),
        ("(.+) (?:parts?|pieces?|components?)", "made: \\1"),
    ],
    "does": [
        (f"{CAN} (.+)|tend to (.+)", "does: \\1\\2"),
        ("(?:be|(?:need|have) to be) (.+)", "is: \\1"),
        ("gets? (used .+|.*(?:ed|en|worn))", "is: \\1"),
        ("(?:have|has|contains?|includes?|comes? with|possess|got) (.+)", "has: \\1"),
        (f"(?:lives?|belongs?|go|goes|stays?|exists?|resides?|occurs?|sits?|works?|grows?) {IN} (.+)", "place: \\1"),
        ("(?:lives?|belongs?|stays?|go|goes|grows?) ((?:near|under|out|in).*)", "is: \\1"),
        ("(?:relates? (?:to|with)|involves?|deals? with|concerns?|pertains? to) (.+)", "about: \\1"),
        ("(?:helps?|assists?|aids?|lets?|allows?|serves?)(?: you| people| us| me)?(?: to| with| in| for| as)? (.+)", "for: \\1"),
        ("(?:provides?|gives?|offers?|produces?)(?: you| off)? (.+)", "for: \\1", "does: make \\1"),
        ("fits? (?:in|into|inside|inside of|within) (.+)", "fit: \\1"),
        ("weighs? (?:more than|over) (.+)", "is: heavier than \\1"),
        ("weighs? (?:less than|under) (.+)", "is: lighter than \\1"),
        ("weighs? (?:a lot|much)", "is: heavy"),
        ("(?:looks?|feels?|tastes?|seems?|comes? in) (.+)", "adjective: \\1"),
        ("(?:use|uses|needs?|runs? on|runs? off|takes?|works? (?:with|on)) (.+)", "needs: \\1"),
        ("(?:comes? from|consists? of) (.+)", "made: \\1"),
        ("(.+) (?:things?|something|stuff|anything|to work|to function|to operate|to run|around)", "does: \\1"),
        ("(.+) (?:people|humans|someone|me|us)", "does: \\1 you"),
    ],
    "you": [
        (f"(?:{CAN}|be able to|want to|like to|have to|need to|expect to|tend to) (.+)", "you: \\1"),
        (f"(?:find|see|keep|use|store|put|have|encounter|play)(?: it| one)? {IN} (.+)", "place: \\1"),
        ("(?:find|see|keep|use)(?: it| one)? ((?:near|under|out|in).*)", "is: \\1"),
        ("(?:use|need|wear)(?: it| one)? (?:for|to|as) (.+)", "for: \\1"),
        ("use(?: it| one)? (?:in|during|when|while|with) (.+)", "when: \\1"),
        (f"(?:get|find)(?: it| one)? (?:from|{IN}) (.+)|buy(?: it| one)? from (.+)", "you: buy in \\1\\2"),
        ("(?:fit|put|carry|keep|hold)(?: it| one)? (?:in|into|inside) (.+)", "fit: \\1"),
        ("associate(?: it)? with (.+)", "about: \\1"),
        ("(?:consider|call|describe)(?: it)?(?: as| to be)? (.+)", "is: \\1"),
        ("(.+) (?:with|using)(?: it)?", "for: \\1"),
        (r"(\w+) one( .+)?", "you: \\1\\2"),
        ("(.+) (?:around|yourself|with you|by yourself)", "you: \\1"),
        (r"(\w+) (?:things|something|stuff|anything) (.+)", "you: \\1 things \\2", "you: \\1 \\2"),
    ],
    "for": [
        ("(?:you|people|us|humans) to (.+)|helps? (?:you |people )?(?:to |with )?(.+)", "for: \\1\\2"),
        ("be (.+)", "is: \\1"),
        ("(.+) (?:things?|something|stuff|anything|items|objects|purposes?|use|with)", "for: \\1"),
        (f"(?:an? |some |any )?{KIND_OF} (.+)|(?:doing|do|playing|play|making) (.+)", "for: \\1\\2"),
        ("(children|adults|babies|women|men|everyone)", "is: used by \\1"),
        ("(.+)", "only you: \\1", "only about: \\1", "only place: \\1"),
    ],
    "when": [("(?:you (?:are )?)?(.+)", "only for: \\1", "only about: \\1")],
    "needs": [
        ("(.+) to (?:work|function|operate|run|use|be used|operate it|use it|live|survive)", "needs: \\1"),
        ("(.+)", "only does: need \\1", "only does: use \\1", "only does: run on \\1", "only has: \\1"),
    ],
    "made": [
        (f"(?:an? |some |any )?{KIND_OF} (.+)|(.+) materials?", "made: \\1\\2"),
        ("(.+)", "only has: \\1", "only does: come from \\1"),
    ],
    "place": [
        (f"{IN} (.+)|(?:most|every|many|peoples|someones|a persons) (.+)", "place: \\1\\2"),
        ("(.+) (?:setting|environment|area|building|room)", "only place: \\1"),
        ("(.+)", "only is: in \\1", "only is: on \\1"),
    ],
    "about": [
        (f"(?:an? |some |any )?{KIND_OF} (.+)", "about: \\1"),
        ("(.+)", "only for: \\1", "only place: \\1"),
    ],
    "part": [("(.+)", "only place: \\1")],
    # A word in front of a noun: a RED fruit, a KITCHEN tool, a CLEANING product.
    "modifier": [("(.+)", "adjective: \\1", "only made: \\1", "only place: \\1", "only for: \\1", "only about: \\1")],
}  # fmt: skip

RULES = {
    frame: [(re.compile(pattern), tries) for pattern, *tries in rules]
    for frame, rules in _RULES.items()
}


def tidy(text: str) -> str:
    for pattern, replacement in TIDYING:
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text
