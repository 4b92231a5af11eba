"""How English puts a question, as rules that rewrite one way of asking into another.

Each rule is a frame, a pattern that must match ALL the words left, and what to try in their place.
A rule drops only words that carry no meaning, so nothing that the player asked is ever ignored.
"""

import re
from functools import lru_cache

IN = "(?:in|on|at|inside|inside of|within|into|around|throughout)"
YOU = (
    "(?:you|i|we|one person|one|people|humans|someone|(?:most|many) (?:people|humans)|a (?:person|human)"
    "|(?:the|an) (?:average|normal|typical) (?:person|human|adult))"
)
CAN = "(?:can|could|would|will|might|may|do|does|did|should|must)"
THING = "(?:things?|objects?|items?|stuff|product|entity|one)"
SOMETHING = f"(?:something|anything|some thing|(?:an?|the|some) {THING})"
KIND_OF = "(?:types?|kinds?|sorts?|forms?|pieces?|articles?|items?|species|breeds?|variety) of"
KEPT = "(?:found|kept|seen|used|grown|located|stored|placed|put|situated|present|available|living|played)"
USERS = r"(?:an? |the |most |both )?\w+(?: and \w+)?"
CLASS = (
    "animal|person|place|food|creature|device|tool|plant|vehicle|job|building|fruit|vegetable|drink"
    "|instrument|machine|toy|appliance|furniture|clothing|product|bird|location|substance"
)
NOUN = "object|item|thing|word|answer|subject|secret"

# These go before any rule is tried. Each is a pattern, and its replacement.
TIDYING = [
    (r"^(?:(?:so|ok|okay|well|um+|hm+|and|but|then|now|please|hi|hello|yes|no(?= (?:is|does|do|can|it|i) )|alright|lol|yo(?! yo)|hey|oh|wait"
     r"|thanks|thank you|got it|i see|let me (?:think|see)|next question|just to (?:clarify|confirm|be sure)|yeah|ah|ha|awesome|not sure|i mean"
     r"|(?:great|good|cool|nice|interesting|right|sorry)(?= (?:is|does|do|can|would|so) )) )+(?=.)", ""),
    (r"^(?:(?:can|could) you )?(?:tell me|do you know|i wonder|i want to know) (?:if|whether) ", ""),
    (r"^(?:i (?:think|guess|bet|am guessing|will guess)|would you say|do you think|is it true|maybe|whether"
     r"|my (?:final )?(?:guess|answer) is|(?:is it|would it be) (?:fair|safe) to say)(?: that)? ", ""),
    (r"^(?:what|how) about the (?=\w*room$|kitchen$)", ""),
    (r"^(?:are you thinking (?:of|about)|(?:what|how) about|is is|it it|si it|is ti|is ot|id it|os it|it is it|isit) ", "is it "),
    (r"^cam (?=you|it|i )", "can "),
    (r"(?<=you )where(?= it$)", "wear"),
    (r"\bfond (?=in|on|at)", "found "),
    (r"^(?:does sit|doesit|do it|dose it) ", "does it "),
    (r"^(?:is|does) it(?:s| is)? (?=(?:can|has|have|contains|needs|uses|comes|goes|helps|belongs|lives|makes|eats) )", "does it "),
    (r"^(?:is its|is it is|does it is|does is|are it|is this is|is the it) (?!name|first|last|colour|shape|texture|size|main|primary|purpose)", "is it "),
    (r"^its (?!name|first|last|colour)", "it is "),
    (r"^(is|are|does|do|can|would|will) not (it|they|you) ", r"\1 \2 "),
    (r" (?:(?:is|does|can) (?:not it|it not)|or not|yes or no|please|then|right|at all|too|as well|bro|lol|though|tho)$", ""),
    (r" (?:of (?:some|any) (?:sort|kind|type)|of sorts|in (?:some|any) way|in general|by any chance)\b", ""),
    (r"\b(?:usually|normally|typically|generally|commonly|also|actually|really|just|even"
     r"|quite|fairly|pretty(?= \w)|rather|relatively|somewhat|perhaps|possibly|probably|likely to be|happens? to(?= \w)"
     r"|sometimes|basically|technically|traditionally|physically|maybe|literally)\b", ""),
    (r"\b(?:what|(?:the )?(?:thing|object|item|word)(?: that)?) you are thinking (?:of|about)\b", "it"),
    (rf"\b(?:the|this|that|your|these) (?:hidden |secret |mystery )?(?:{NOUN})s?(?: in question)?\b", "it"),
    (r"^(is|are|was|does|do|can|could|would|will|has|did) "
     rf"(?:(?:this|the) (?:{CLASS})(?= )|this|that|these|they|he|she)\b", r"\1 it"),
    (r"^(?:this|that|they|he|she) (?=\w)", "it "),
    (r"\b(?:them|this|these|one of (?:them|these|those))\b", "it"),
    (r"\b(more|less|bigger|smaller|larger|heavier|lighter|taller|longer|shorter) (?:then|that|to)\b", r"\1 than"),
    (r"\b(a|an|the|it|to|in|of) \1\b", r"\1"),
    (r"\b(?:every day|everyday|each day|on a daily basis|day to day)\b", "daily"),
]  # fmt: skip
# These are dropped only if the question cannot be read with them.
SOFT = re.compile(
    r"\b(?:mainly|ever|often|frequently|very|easily|always|still|naturally|regularly|directly|entirely|completely|partly"
    r"|partially|purely|specifically|all|lot of|lots of|average|typical|normal|standard|ordinary|both|either"
    r"|considered|safely|comfortably|somewhere|somehow|much|actual|regular)\b ?"
)

# How the words after a kind can begin: an animal THAT FLIES, a tool USED FOR CUTTING.
CLAUSE = re.compile(
    r"(that|which|who|where|with|without|you|people|for|in|\w+ed|found|made|worn|kept) ."
)
ASKS = re.compile(r"(is|are|does|do|can|could|would|will) (it|you|i|people)\b|(it|you|people) \w")
LEAD = re.compile(r".*\b(in|on|at|of|for|to|with|from|than|by)\b")  # up to the last preposition

_RULES: dict[str, list[tuple[str, ...]]] = {
    "sentence": [
        ("or (.+)", "sentence: \\1"),
        ("no .+", "has: \\g<0>"),
        ("is it (.+) itself", "thing: \\1"),
        ("is (.+) (?:bigger|larger) than it", "is: smaller than \\1"),
        ("is (.+) smaller than it", "is: bigger than \\1"),
        ("is (.+) heavier than it", "is: lighter than \\1"),
        ("is (.+) lighter than it", "is: heavier than \\1"),
        ("(?:was|were) it (?:once |ever )?(?:alive|living)", "only is: once alive"),
        ("(?:is|are|was|were) it (.+)|it (?:is|are|was) (.+)", "is: \\1\\2"),
        ("(?:has|have) it got (.+)|has it (.+)", "has: \\1\\2"),
        (f"{CAN} it (.+)", "does: \\1"),
        (f"(?:{CAN} {YOU}|(?:are|am|is) {YOU} able to) (.+)", "you: \\1"),
        (f"(?:is|are) there (.+) {IN} it|(?:is|are) there (.+) there", "has: \\1\\2"),
        ("(?:is|are) (?:people|humans|you) (afraid of|scared of) it", "you: be \\1"),
        ("(?:is|are) there ((?:only|more than) one)(?: of it)?", "only is: \\1"),
        ("is (?:its|the) (?:colour|shape|texture) (.+)", "is: \\1"),
        ("is (?:its|the) (?:main |primary )?(?:purpose|use|function|job) (?:to |for )?(.+)", "for: \\1"),
        (f"{CAN} (.+)", "who: \\1"),
        ("is (.+) (?:needed|necessary)(?: to use it| for it(?: to work)?)?", "does: need \\1"),
        ("it (.+)", "clause: \\1", "does: \\1", "is: \\1"),
        ("is (?!it )(.+)", "is: \\1"),
        (f"(?:have|got|need) to (.+ it)|((?!{CAN} |is |has )\\w+ it(?: .+)?)", "you: \\1\\2"),
        ("(an? .+)", "is: \\1", "clause: \\1"),
        ("((?!an? ).+)", "only is: \\1", "only place: \\1", "clause: \\1", "only has: \\1", "only about: \\1", "is: \\1"),
    ],
    # Somebody other than "you" does it: would A FARMER use it?
    "who": [
        ("(?:everyone|most people) (?:has|have|owns?)(?: it| one)?", "you: own"),
        (f"({USERS}) (?:uses?|needs?)(?: it| one)?", "is: used by \\1"),
        ("children (?:like|love|enjoy) it", "only is: liked by children"),
        ("(?:a )?child(?:ren)? plays? with(?: it)?", "you: play with"),
        ("(?:most|many|the average) (?:family|families|households?|homes) (?:has|have|owns?)(?: it| one)?", "you: own"),
        ("(?:people|humans|someone|a person) (?:make|made|build|built|create|invent)(?: it)?", "is: man made"),
        ("(children|tourists) (?:go there|go to it|visit(?: it)?)", "only is: visited by \\1"),
        ("(?:sick|ill) people (?:go there|go to it|visit(?: it)?)", "only is: visited by patients"),
        ("animals live (?:in it|on it|there)", "has: animals"),
        ("more than one person uses? it", "is: shared"),
        (rf"(.+) be (\w+) ({IN}|with) it", "only you: \\2 \\1 \\3"),
        (f"({USERS}) wears?(?: it| one)?", "is: worn by \\1"),
        ("(?:everyone|anyone) (.+)", "you: \\1"),
    ],
    # What follows "something that".
    "clause": [
        ("(?:is|are|was|were) (.+)", "is: \\1"),
        (f"{YOU} (.+)", "you: \\1"),
        (f"(.+?) (?:{CAN} )?(\\w+(?: with)?(?: it)?)", "who: \\1 \\2"),
        (f"{CAN} (.+)", "does: \\1"),
        ("(?:(?:has|have)(?: got)?|with) (?!to do|anything to do|something to do)(.+)", "has: \\1"),
        ("without (.+)", "has: no \\1"),
        (r"(\w+s(?: .+)?)", "verb: \\1"),
        ("to (.+)", "you: \\1", "for: \\1"),
    ],
    "is": [
        (f"{SOMETHING} (?:that |which )?(.+)", "clause: \\1", "is: \\1"),
        ("(?:kind|sort) of (.+)", "is: \\1"),  # with no "a" before it, this may only mean "rather"
        (f"(?!(?:kind|sort) of)(?:an? |some |any |the )?(?:specific |particular |certain )?{KIND_OF} (.+)", "is: a \\1"),
        ("(?:considered|classed|classified|known|called|regarded)(?: as| to be)? (.+)", "is: \\1"),
        ("(?:able to|capable of|known to|known for) (.+)", "does: \\1"),
        ("one (?:of the|type of|kind of) (.+)", "only is: a \\1"),
        ("(an? (?:liquid|solid|gas)) at room temperature", "only is: \\1"),
        ("known for being (.+)", "is: \\1"),
        ("(?:possible|easy|meant|designed|supposed|ok|okay) to (?:be )(.+)", "is: \\1"),
        ("possible (?:for you )?to (.+)", "you: \\1"),
        ("(?:an? )?(?:place|somewhere)(?: where| that)? ((?:you|people|to) .+)", "sentence: is it a place and \\1", "sentence: is it a place and \\1 there"),
        ("used by (?:most|many) (.+)", "is: used by \\1"),
        ("worn by (.+)", "is: wearable and used by \\1"),
        ("(?:made|built|composed|constructed|formed)(?: up| out)? (?:of|from|with|out) (.+)", "made: \\1"),
        ("(?:covered (?:in|with|by)|equipped with) (.+)", "has: \\1"),
        ("used on (?:the |your )?(hands|feet|head)", "only about: \\1"),
        (f"(?:{KEPT} )?({IN} .+)", "where: \\1"),
        (f"{KEPT} ((?:near|under|by|outside|inside|indoors|outdoors|underwater|underground|everywhere).*)", "is: \\1", "place: \\1"),
        ("(?:native to|from) (.+)", "does: come from \\1", "place: \\1"),
        (f"(?:sold|bought) {IN} (.+)", "you: buy in \\1"),
        ("(?:(?:used|use|using|good|meant|designed|made|needed|useful|helpful|intended) )?(?:for|to) (.+)", "for: \\1"),
        ("used as (.+)", "only for: \\1", "only is: \\1"),
        ("(?:used|use|needed|useful) with (.+)", "only about: \\1"),
        ("(?:used|use|needed|useful|involved) (?:in|during|when|while|on) (.+)", "when: \\1"),
        ("(?:an? )?(?:way|means|method|mode|source) (?:to|of|for) (.+)", "for: \\1"),
        ("(?:kept|eaten|served) as (.+)", "only is: \\1"),
        ("(?:related|relate|relates|associated|linked|involved|relating|relevant|concerned)(?: to| with| at| in| for| on)? (.+)|connected with (.+)", "about: \\1\\2"),
        ("(?:to do with|having to do with|about|in the field of) (.+)|(?:an? )?(.+) (?:related|based)", "about: \\1\\2"),
        ("(?:powered|run|operated) (?:by|on|with) (.+)|(.+) (?:powered|operated)", "only is: powered by \\1\\2", "does: need \\1\\2"),
        ("(?:small|little|light) enough (?:for (?:you|me|a person|one person) )?to (.+)", "you: \\1", "does: \\1"),
        ("(?:big|large) enough (?:for (?:you|me|a person|people) )?to (.+)", "you: \\1"),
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
        (f"(?:an? )?(furniture|clothing|jewellery|cutlery) {THING}", "only is: \\1"),
        (f"(?:an? )?(.+) {THING}", "modifier: \\1"),
        (f"(.+) by (?:{YOU}|man|human|us)", "is: \\1"),
        ("(?:like|a bit) (?!an? )(.+)|in (.+) (?:colour|shape|size)", "adjective: \\1\\2"),
        ("(?:in )?(liquid|solid|gas|powder) form", "only is: \\1"),
        (f"(?:use|using|find|keep) ((?:{IN}|by) .+)", "is: used \\1"),
        ("too (?:heavy|big) to (lift|carry|hold|pick up|move)", "not: can you \\1 it"),
        ("(pocket|palm) sized?", "fit: \\1"),
        ("(?:an? )?(.+) sized?", "adjective: \\1", "is: the size of \\1"),
        ("(.+) (?:on the outside|in nature|by nature)", "adjective: \\1"),
        (r"(?:an? )?part of (\w+ (?:\w* ?room|kitchen|garden|yard|office|school|park|farm|city))", "only place: \\1"),
        (r"(\w*(?:ed|en|wn|orn|ght|ld|unk|ung|ut|read|heard|sat)(?: .+)?)", "passive: \\1"),
        (r"(\w+ing(?: .+)?)", "verb: \\1"),
        ("(?:contain|need|help|come|go|run|work|make|give|belong|hang|produce|provide|fit|move|use)s? .+", "does: \\g<0>"),
        ("without (.+)", "has: no \\1"),
        ("made (?:by|in) (.+)", "only made: \\1"),
        ("(.+) (?:there|to carry|to hold|to lift|to move|looking)", "adjective: \\1"),
        (f"(?:served|eaten|drunk) ((?:{IN}|during|for) .+)", "is: consumed and used \\1"),
    ],
    "has": [
        ("(?:anything |something |a lot |much )?to do with (.+)", "about: \\1"),
        ("to (?:be )?(.+)", "is: \\1"),
        (f"(.+) (?:{IN}|to) it", "has: \\1"),
        (f"(?:an? |some |any )?{KIND_OF} (.+)|got (.+)", "has: \\1\\2"),
        ("(?:an? )?(.+) (?:colour|shape|texture|taste|flavour|feel)", "adjective: \\1"),
        ("(.+) (?:parts?|pieces?|components?)", "made: \\1"),
    ],
    "does": [
        (f"{CAN} (.+)|tend to (.+)", "does: \\1\\2"),
        (r"be (\w+(?:ed|en|ent)|eat|wear|drink|hold|carry)", "passive: \\1"),
        ("(?:be|(?:need|have) to be) (.+)", "is: \\1"),
        ("gets? (used .+|.*(?:ed|en|worn))", "is: \\1"),
        ("(?:have|has|contains?|includes?|comes? with|possess|got) (.+)", "has: \\1"),
        (f"(?:lives?|belongs?|go|goes|stays?|exists?|resides?|occurs?|happens?|sits?|works?|grows?|travels?|operates?) (?!around)({IN} .+)", "where: \\1"),
        ("(?:lives?|belongs?|stays?|go|goes|grows?) ((?:near|under|out|in).*)", "is: \\1"),
        ("(?:used(?! to be)|related|made|found) .+", "is: \\g<0>"),
        ("(runs?|swims?|fly|flies|walks?) (fast|quickly|slowly)", "does: \\1 and move \\2"),
        (r"(\w+(?:able|ible)|big|small|heavy|alive)", "adjective: \\1"),
        ("works? with (.+)", "only does: use \\1", "only about: \\1"),
        ("(?:go|goes) (?:on|over|round|around) (.+)|covers? (.+)", "only you: wear on \\1\\2"),
        ("belongs? to (.+)", "only place: \\1"),
        ("(?:belongs? to|falls? under|comes? under|counts? as) (?:the )?(.+?)(?: category| family| group)?", "only is: a \\1"),
        ("(?:relates? (?:to|with)|involves?|deals? with|concerns?|pertains? to) (.+)", "about: \\1"),
        ("(?:helps?|assists?|aids?|lets?|allows?|serves?)(?: you| people| us| me)?(?: to| with| in| for| as)? (.+)", "for: \\1"),
        ("(?:provides?|gives?|offers?|produces?)(?: you| off)? (.+)", "only for: \\1", "does: make \\1"),
        ("fits? (?:in|into|inside|inside of|within) (.+)", "fit: \\1"),
        ("weighs? (?:more than|over) (.+)", "is: heavier than \\1"),
        ("weighs? (?:less than|under) (.+)", "is: lighter than \\1"),
        ("weighs? (?:a lot|much)", "is: heavy"),
        ("(?:looks?|feels?|tastes?|seems?|comes? in) (.+)", "adjective: \\1"),
        ("(?:use|uses|needs?|runs? on|runs? off|takes?|works? (?:with|on)) (.+)", "needs: \\1"),
        ("(?:comes? from|consists? of) (.+)", "made: \\1"),
        (r"(\w+) (?:things?|something|stuff|anything)", "only does: \\1 things", "for: \\1 things"),
        ("(.+) (?:to work|to function|to operate|to run|around|(?:when|while) (?:(?:it is |being )?used|in use|you use it))", "does: \\1"),
        ("(.+) (?:people|humans|someone|a person|a human|me|us)", "does: \\1 you"),
        ("make .+", "only for: \\g<0>"),
        ("(?:cut|clean|hold|store|carry|cook|heat|measure|protect|cover|dry|keep|open|fix|build|tighten|remove) .+", "for: \\g<0>"),
    ],
    "you": [
        (f"(?:{CAN}|be able to|want to|like to|have to|need to|expect to|tend to) (.+)", "you: \\1"),
        (f"(?:find|see|keep|use|store|put|have|encounter|play)(?: it| one)? ({IN} (?!it$).+)", "is: used \\1"),
        ("(?:find|see|keep|use)(?: it| one)? (?!.* it$)((?:near|under|out|in).*)", "is: \\1"),
        ("(?:use|need)(?: it| one)? (?:for|to) (.+)", "for: \\1"),
        ("use(?: it| one)? ((?:as|on|with) .+)", "is: used \\1"),
        ("wear(?: it| one)? (?:for|to|in|at|during|when|while) (.+)", "is: wearable and used in \\1"),
        ("(?:go|go to|visit)(?: it| there)? (?:for|to) (.+)", "is: a place and used for \\1"),
        ("use(?: it| one)? (?:in|during|when|while) (.+)", "when: \\1"),
        (f"(?:get|find)(?: it| one)? (?:from|{IN}) (.+)|buy(?: it| one)? from (.+)", "you: buy in \\1\\2"),
        ("(?:fit|put|carry|keep|hold)(?: it| one)? (?:in|into|inside) (?!it$)(.+)", "fit: \\1"),
        ("(?:take|bring)(?: it| one)?(?: with you)? (?:to|on) (.+)", "only place: \\1"),
        ("associate(?: it)? with (.+)", "about: \\1"),
        ("(?:consider|call|describe|classify)(?: it)?(?: as| to be)? (.+)|(?:keep|have)(?: it| one)? as (.+)", "is: \\1\\2"),
        ("use (?:your|the) (.+)", "only you: use with \\1"),
        ("(.+) (?:with|using)(?: it)?", "for: \\1"),
        ("use(?: it| one)? (.+)", "only is: used \\1"),
        ("(.+) there", "you: \\1 in it"),
        (r"(\w+) one( .+)?", "you: \\1\\2"),
        ("wear(?: it)? (outside|outdoors|inside|indoors|daily|on .+)", "is: wearable and used \\1"),
        ("(.+) (?:around|yourself|with you|by yourself)", "you: \\1"),
        (r"(\w+) (?:things|something|stuff|anything) (.+)", "you: \\1 things \\2", "you: \\1 \\2"),
    ],
    "for": [
        ("(?:you|people|us|humans) to (.+)|helps? (?:you |people )?(?:to |with )?(.+)", "for: \\1\\2"),
        ("be (.+)", "is: \\1"),
        ("(\\w+) (?:something|stuff|anything|items|objects|other things)( .+)?", "only for: \\1 things\\2"),
        ("(.+) (?:things?|something|stuff|anything|items|objects|purposes?|use|with)", "for: \\1"),
        (f"(?:an? |some |any )?{KIND_OF} (.+)|(?:doing|do|playing|play|making) (.+)", "for: \\1\\2"),
        ("(children|adults|women|men|everyone|anyone|teenagers|students|pets)", "only is: used by \\1"),
        ("(\\w+) (?:up )?(?:the |your )?foods?", "for: \\1 and food"),
        ("(?:use|using) (.+)|(when .+)", "is: used \\1\\2"),
        ("(.+)", "only about: \\1", "only place: \\1"),
    ],
    "when": [("(?:it is|its) (cold|hot|warm)(?: out| outside)?", "only about: \\1 weather"), ("(?:you (?:are )?|it is )?(.+)", "only place: \\1", "for: \\1")],
    "needs": [
        ("(.+) to (?:work|function|operate|run|use|be used|operate it|use it|live|survive)", "needs: \\1"),
        ("(.+)", "only does: need \\1", "only does: use \\1", "only does: run on \\1"),
        ("(?:an? )?(\\w+s|engine|motor|screen|keyboard|lid|blade)", "only has: \\1"),
    ],
    "made": [
        (f"(?:an? |some |any )?{KIND_OF} (.+)|(.+) materials?", "made: \\1\\2"),
        ("(.+)", "only does: come from \\1"),
    ],
    # ON the ground is not IN the ground, so the preposition is dropped only if it has to be.
    "where": [(f"({IN} (.+))", "adjective: \\1", "place: \\2", "only does: come \\1")],
    "adjective": [("(flying|swimming|jumping|climbing|crawling|stinging)", "verb: \\1")],
    "place": [
        (f"{IN} (.+)|(?:most|every|many|peoples|someones|a persons) (.+)", "place: \\1\\2"),
        ("(?:outside|outdoors) in (.+)", "only place: \\1"),
        ("(.+) (?:of|in) (?:a|the|your|my) (?:house|home)", "only place: \\1"),
        ("(.+) (?:setting|environment|area|building|room)", "only place: \\1"),
        ("(.+) (?:field|industry|world)", "only about: \\1"),
    ],
    "about": [
        (f"(?:an? |some |any )?{KIND_OF} (.+)", "about: \\1"),
        ("(.+) (?:field|industry)", "only about: \\1"),
        ("(.+)", "only for: \\1", "only place: \\1"),
    ],
    # A word in front of a noun: a RED fruit, a KITCHEN tool, a CLEANING product.
    "modifier": [
        (r"(\w+ed)", "adjective: \\1", "passive: \\1"),
        (r"(?!\w+ed$)(.+)", "adjective: \\1", "only made: \\1", "only place: \\1", "only for: \\1", "only about: \\1"),
    ],
}  # fmt: skip

RULES = {
    frame: [(re.compile(pattern), tries) for pattern, *tries in rules]
    for frame, rules in _RULES.items()
}


@lru_cache(maxsize=20)
def tidy(text: str) -> str:
    for pattern, replacement in TIDYING:
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text
