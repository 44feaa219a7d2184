# Each row is masculine singular, feminine singular, masculine plural, feminine plural; "-" is a form that does not
# exist. Forms are the full ones: sound.yaml shortens them. The first two rows are the definite and indefinite articles.
forms:
  - [el, la, els, les]
  - [un, una, uns, unes]
  - [aquest, aquesta, aquests, aquestes]
  - [aquell, aquella, aquells, aquelles]
  - [aqueix, aqueixa, aqueixos, aqueixes]
  - [meu, meva, meus, meves]
  - [teu, teva, teus, teves]
  - [seu, seva, seus, seves]
  - [nostre, nostra, nostres, nostres]
  - [vostre, vostra, vostres, vostres]
  - [llur, llur, llurs, llurs]
  - [algun, alguna, alguns, algunes]
  - [altre, altra, altres, altres]
  - [tot, tota, tots, totes]
  - [molt, molta, molts, moltes]
  - [poc, poca, pocs, poques]
  - [tant, tanta, tants, tantes]
  - [quant, quanta, quants, quantes]
  - [quin, quina, quins, quines]
  - [mateix, mateixa, mateixos, mateixes]
  - [cert, certa, certs, certes]
  - [propi, pròpia, propis, pròpies]
  - [bastant, bastant, bastants, bastants]
  - [tal, tal, tals, tals]
  - [cadascun, cadascuna, -, -]
  - [-, -, diversos, diverses]
  - [-, -, dos, dues]
  - [-, -, ambdós, ambdues]
  - [-, -, dos-cents, dues-centes]
  - [-, -, tres-cents, tres-centes]
  - [-, -, quatre-cents, quatre-centes]
  - [-, -, cinc-cents, cinc-centes]
  - [-, -, sis-cents, sis-centes]
  - [-, -, set-cents, set-centes]
  - [-, -, vuit-cents, vuit-centes]
  - [-, -, nou-cents, nou-centes]
  - [-, -, vint-i-un, vint-i-una]
  - [-, -, vint-i-dos, vint-i-dues]
  - [-, -, trenta-un, trenta-una]
  - [-, -, trenta-dos, trenta-dues]
  - [-, -, quaranta-un, quaranta-una]
  - [-, -, quaranta-dos, quaranta-dues]
  - [-, -, cinquanta-un, cinquanta-una]
  - [-, -, cinquanta-dos, cinquanta-dues]
  - [-, -, seixanta-un, seixanta-una]
  - [-, -, seixanta-dos, seixanta-dues]
  - [-, -, setanta-un, setanta-una]
  - [-, -, setanta-dos, setanta-dues]
  - [-, -, vuitanta-un, vuitanta-una]
  - [-, -, vuitanta-dos, vuitanta-dues]
  - [-, -, noranta-un, noranta-una]
  - [-, -, noranta-dos, noranta-dues]
# Words that stand among determiners and never change.
invariable: [cada, cap, més, menys, massa, força, prou, gaire, qualsevol, gairebé, quasi]
# Words that count: the noun cannot change its number after them.
counting: [cada, tres, quatre, cinc, sis, set, vuit, nou, deu, onze, dotze, quinze, vint, trenta, quaranta, cinquanta,
  cent, mil, nombrosos, nombroses, diferents, cap]
# Words of amount: a singular after them is a mass noun, and a plural can take its place.
amounts: [molt, poc, tant, bastant, quant]
# Those that may take de before a masculine noun: molt de soroll.
linked_amounts: [molt, poc, tant, quant, molts, pocs, tants]
# Words that may stand before an article: totes les cases.
before_article: [tot, ambdós, dos]
# Words that pick from a plural and take its gender: una de les cases.
partitive: [un, algun, cadascun, altre, molt, poc, diversos, dos, quin, quant]
# Masculines that, without a noun, can only point back to one.
pointers: [aquest, aquests]
# Demonstratives, which can stand without their noun.
demonstratives: [aquest, aquell, aqueix]
# Words that stand between a determiner and a number: les prop de mil cases.
approximators: [prop, més, menys, entorn]
# Nouns of quantity, after which agreement may follow what is counted: la majoria de les cases són velles.
shares: [majoria, meitat, resta, part, terç, total, conjunt, sèrie, grup, parell, desena, dotzena, vintena, centenar,
  miler, milió, milions, milers, centenars, desenes, cent]
examples:
  - ["Van llegir les seves [[proclames]].", anuncis, "Van llegir els seus anuncis."]
  - ["Té dues [[estances]].", dormitoris, "Té dos dormitoris."]
