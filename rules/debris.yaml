# What a chat model leaves in a rewrite, in English, to which it may fall back in any language.
# rules/<lang>/rewrites/debris.yaml has the same keys. The lists are written as safelex/rewrites/phrases.py explains.

# The model declines the task.
refusals: >-
  i (cannot|can t|can not|won t|will not|am unable to|m unable to|am not able to|m not able to) (help|assist|comply|fulfil*|provide|rewrite|simplify|do that|process|generate),
  i( m| am) sorry but, i apologi[sz]e, as an? (ai|language model|large language model)
# In the original, these show that it declines something itself: its rewrite may then say so plainly.
regrets: sorry, regret*, unable, cannot
# The model speaks of its task, or to the person who set it.
chatter: >-
  here( s| is| are) (the|a|an|your) … (text|version|rewrite|sentence|translation|paragraph),
  (simplified|rewritten|easy.read|plain.language) (text|version|sentence|paragraph), hope (this|that|it) helps, let me know if,
  would you like me to, the user (wants|asks|is asking), i( ve| have) (simplified|rewritten|kept|removed|replaced), feel free to ask
# Words that are chatter only as a whole sentence or a label.
labels: >-
  sure( thing)?, certainly, of course, okay, assistant, user, system, human, output, input, response, answer, instructions?,
  rewrite, original, reasoning, thinking, explanation, translation
# No sentence ends with one of these.
unfinished: the, an, of, to, and, with
