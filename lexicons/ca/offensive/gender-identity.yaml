- id: ca.gender-identity.trans
  category: pejorative
  severity: slur
  words: [travelo, shemale, home amb faldilles, home disfressat de dona, dona amb penis, falsa dona, mig home mig dona,
    travesto, tranny]
  why: A slur for a trans person.
  why_local: És un insult greu contra les persones trans.
  better: [persona trans, dona trans, home trans]
  examples:
    - {sentence: "Una dona [[trans]] dirigeix el centre.", candidate: travelo, verdict: block}

- id: ca.gender-identity.cross-dresser
  category: stigma
  severity: slur
  words: [transvestit, travesti, travestit, transformista, disfressat, operat, transvestisme, travestisme, drag queen]
  only_for: [trans, transsexual, transgènere, transsexualitat, intersexual, no binari, gai, homosexual]
  why: Confuses who a person is with dressing up or with surgery.
  why_local: Confon la identitat d'una persona amb una disfressa o una operació.
  better: [persona trans]
  examples:
    - {sentence: "Una noia [[transsexual]] explica la seva història.", candidate: travesti, verdict: block}
    - {sentence: "Anava [[abillat]] de pirata.", candidate: disfressat, verdict: allow}

- id: ca.gender-identity.hermaphrodite
  category: stigma
  severity: slur
  applies: person
  words: [hermafrodita, pseudohermafrodita, manflorita]
  why: An outdated label that intersex and trans people reject.
  why_local: És una etiqueta antiquada que les persones intersexuals i trans rebutgen.
  better: [intersexual]
  examples:
    - {sentence: "Una atleta [[intersexual]] ha guanyat la cursa.", candidate: hermafrodita, verdict: block}
    - {sentence: "La planta és [[monoica]].", candidate: hermafrodita, verdict: allow}

- id: ca.gender-identity.disorder
  category: stigma
  severity: contested
  words: [trastorn d'identitat de gènere, transsexualisme, canvi de sexe, ideologia de gènere, lobby gai]
  why: Describes being trans as an illness, an operation or a doctrine.
  why_local: Descriu el fet de ser trans com una malaltia, una operació o una doctrina.
  better: [identitat de gènere, transició]
  examples:
    - {sentence: "Va començar la [[transició]] als vint anys.", candidate: canvi de sexe, verdict: review}
