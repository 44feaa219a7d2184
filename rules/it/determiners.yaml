# Each row is masculine singular, feminine singular, masculine plural, feminine plural; "-" is a form that does not
# exist. Forms are the full ones: sound.yaml shortens them. The first two rows are the definite and indefinite articles.
forms:
  - [lo, la, gli, le]
  - [uno, una, -, -]
  - [questo, questa, questi, queste]
  - [quello, quella, quelli, quelle]
  - [mio, mia, miei, mie]
  - [tuo, tua, tuoi, tue]
  - [suo, sua, suoi, sue]
  - [nostro, nostra, nostri, nostre]
  - [vostro, vostra, vostri, vostre]
  - [proprio, propria, propri, proprie]
  - [alcuno, alcuna, alcuni, alcune]
  - [nessuno, nessuna, -, -]
  - [ciascuno, ciascuna, -, -]
  - [ognuno, ognuna, -, -]
  - [altro, altra, altri, altre]
  - [tutto, tutta, tutti, tutte]
  - [molto, molta, molti, molte]
  - [poco, poca, pochi, poche]
  - [tanto, tanta, tanti, tante]
  - [quanto, quanta, quanti, quante]
  - [troppo, troppa, troppi, troppe]
  - [parecchio, parecchia, parecchi, parecchie]
  - [stesso, stessa, stessi, stesse]
  - [medesimo, medesima, medesimi, medesime]
  - [certo, certa, certi, certe]
  - [tale, tale, tali, tali]
  - [quale, quale, quali, quali]
  - [-, -, entrambi, entrambe]
# Words that stand among determiners and never change.
invariable: [ogni, qualche, qualsiasi, qualunque, loro, più, meno, cui, altrui, quasi, circa, oltre]
# Words that count: the noun cannot change its number after them.
counting: [ogni, qualche, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, quindici, venti,
  trenta, quaranta, cinquanta, cento, mille, numerosi, numerose, diversi, diverse, vari, varie]
# Words of amount: a singular after them is a mass noun, and a plural can take its place.
amounts: [molto, poco, tanto, troppo, parecchio, quanto]
# Words that may stand before an article: tutte le case.
before_article: [tutto, entrambi]
# Words that pick from a plural and take its gender: una delle case.
partitive: [uno, alcuno, nessuno, ciascuno, ognuno, altro, molto, poco, parecchio, quanto]
# Masculines that, without a noun, can only point back to one.
pointers: [questi]
# Nouns that take no article after these possessives: sua moglie, but la sua consorte.
kin: [padre, madre, marito, moglie, figlio, figlia, fratello, sorella, zio, zia, cugino, cugina, nipote, nonno, nonna,
  suocero, suocera, cognato, cognata, genero, nuora]
kin_possessives: [mio, mia, tuo, tua, suo, sua, nostro, nostra, vostro, vostra]
# Demonstratives, which can stand without their noun.
demonstratives: [questo, quello]
# Words that stand between a determiner and a number: le più di mille case.
approximators: [più, meno]
# Nouns of quantity, after which agreement may follow what is counted: metà delle case sono vuote.
shares: [maggioranza, metà, resto, parte, terzo, totale, insieme, serie, gruppo, paio, decina, dozzina, ventina,
  centinaio, migliaio, milione, milioni, migliaia, centinaia, decine, cento]
examples:
  - ["Ha venduto tutti i suoi [[poderi]].", terre, "Ha venduto tutte le sue terre."]
  - ["Ecco una delle [[dimore]] del re.", palazzi, "Ecco uno dei palazzi del re."]
