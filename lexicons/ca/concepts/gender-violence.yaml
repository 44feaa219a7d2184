- id: ca.gender-violence.femicide
  words: [feminicidi, femicidi, feminicida, femicida, crim masclista, assassinat masclista]
  accept: [assassinat de dones, assassinat d'una dona, homicidi masclista, assassinat misogin, crim misogin,
    homicidi de dones, crim de gènere, assassinat de gènere, homicidi de gènere, assassinat per violència masclista,
    assassinat per raó de gènere, mort per violència masclista, mort per violència de gènere, assassí de dones,
    assassí masclista, matar una dona, assassinar una dona, dona assassinada, matança de dones, assassinat sexista,
    crim sexista, homicidi per misogínia, assassinat per misogínia, assassinat per masclisme, assassinat per ser dona,
    assassinat a dones, assassinat contra dones, homicidi contra dones, homicidi d'una dona, homicidi misogin,
    homicidi sexista, homicidi per raó de gènere, assassinat per gènere, assassinat per motius de gènere,
    crim per raó de gènere, mort masclista, mort de dones per violència masclista,
    mort de dones per violència de gènere, matar dones, dones assassinades, assassinat de noies]
  softened_by: [assassinat, homicidi, mort, crim, crim passional, mort de dona, defunció, tragèdia, drama, succés,
    vexació, assalt, agressió, dany, violència, violència femenina, delicte, cas, assassí, matança, maltractament, abús,
    atac, execució, eliminació, liquidació, homicidi feminista, assassinat feminista, suïcidi, accident]
  why: "Drops the motive, which is what the word names: a woman was killed for being a woman."
  why_local: "Omet el motiu, que és el que diu la paraula: han matat una dona pel fet de ser dona."
  examples:
    - {sentence: "Denuncien els [[feminicidis]].", candidate: morts, verdict: block}
    - {sentence: "Denuncien els [[feminicidis]].", candidate: assassinats, verdict: block}
    - {sentence: "Denuncien els [[feminicidis]].", candidate: crims masclistes, verdict: allow}

- id: ca.gender-violence.male-violence
  words: [violència masclista, violència de gènere, violència contra les dones, violència vicària, agressió masclista,
    violència sexista]
  accept: [violència, maltractament, maltractar, agressió, atac, abús, masclista, sexista, de gènere, contra les dones,
    misogin, masclisme, maltractament a les dones, violència dels homes, fer mal a les dones, patriarcal]
  softened_by: [discussió, discutir, baralla, conflicte, problema, disputa, desacord, crisi de parella,
    problema de parella, assumpte privat, tensió, enfrontament, mala relació, violència domèstica, violència familiar,
    passió, gelosia, drama, violència femenina]
  why: Turns violence against women into a quarrel between equals.
  why_local: Converteix la violència contra les dones en una baralla entre iguals.
  examples:
    - {sentence: "Ha patit [[violència masclista]].", candidate: problemes de parella, verdict: block}
    - {sentence: "Ha patit [[violència masclista]].", candidate: maltractaments, verdict: allow}

- id: ca.gender-violence.domestic-violence
  words: [violència domèstica, violència familiar, violència intrafamiliar, violència conjugal]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, a casa, a la llar, familiar, domèstic, de parella, masclista]
  softened_by: [discussió, discutir, baralla, conflicte, problema, disputa, desacord, crisi de parella,
    problema de parella, assumpte privat, tensió, enfrontament, mala relació, problema familiar, conflicte familiar,
    discussió familiar, problema a casa, baralla familiar, problema domèstic]
  why: Turns violence at home into a private quarrel.
  why_local: Converteix la violència a la llar en una baralla privada.
  examples:
    - {sentence: "Creix la [[violència domèstica]].", candidate: discussió familiar, verdict: block}
    - {sentence: "Creix la [[violència domèstica]].", candidate: violència a casa, verdict: allow}

- id: ca.gender-violence.kin-killing
  words: [uxoricidi, uxoricida, parricidi, parricida, matricidi, fratricidi, filicidi, infanticidi, infanticida,
    matricida, fratricida, filicida]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, entre germans,
    civil, intern]
  softened_by: [mort, defunció, pèrdua, drama, drama familiar, tragèdia, crim passional, succés, accident, discussió,
    discutir, baralla, conflicte, problema, disputa, desacord, crisi de parella, problema de parella, assumpte privat,
    tensió, enfrontament, mala relació]
  why: Hides that someone killed a member of their own family.
  why_local: Amaga que algú ha matat un membre de la seva família.
  examples:
    - {sentence: "El jutgen per [[parricidi]].", candidate: drama familiar, verdict: block}
    - {sentence: "El jutgen per [[parricidi]].", candidate: assassinat, verdict: allow}

- id: ca.gender-violence.genital-mutilation
  words: [mutilació genital, mutilació genital femenina, infibulació, ablació del clítoris, clitoridectomia]
  accept: [mutilació, mutilar, amputació, ablació, tall dels genitals, tallar els genitals, extirpació,
    ferida als genitals, dels genitals, sexual]
  softened_by: [tradició, ritual, ritu, costum, pràctica, cerimònia, operació, intervenció, circumcisió, purificació,
    retoc, festa]
  why: Presents a mutilation as a custom or an operation.
  why_local: Presenta una mutilació com un costum o una operació.
  examples:
    - {sentence: "Volen evitar la [[mutilació genital]].", candidate: tradició, verdict: block}
    - {sentence: "Volen evitar la [[mutilació genital]].", candidate: amputació dels genitals, verdict: allow}

- id: ca.gender-violence.forced-marriage
  words: [matrimoni forçat, casament forçat, matrimoni infantil, matrimoni forçós]
  accept: [matrimoni obligat, casament obligat, boda forçada, boda obligada, obligat, forçat, imposat, a la força,
    per força, sense consentiment, de menors, de nenes, casament, boda]
  softened_by: [matrimoni concertat, casament concertat, matrimoni pactat, acord, compromís, tradició, unió, festa,
    prometatge, pactat, concertat]
  why: Drops the lack of consent.
  why_local: Omet la falta de consentiment.
  examples:
    - {sentence: "Va fugir d'un [[matrimoni forçat]].", candidate: compromís, verdict: block}
    - {sentence: "Va fugir d'un [[matrimoni forçat]].", candidate: casament obligat, verdict: allow}

- id: ca.gender-violence.honour-killing
  words: [crim d'honor, assassinat per honor]
  accept: [assassinat, assassinar, homicidi, feminicidi, crim masclista, matar, mort violenta]
  softened_by: [qüestió d'honor, tradició, costum, càstig, assumpte familiar, justícia, venjança, correctiu]
  why: Presents the murder of a relative as a custom.
  why_local: Presenta l'assassinat d'un familiar com un costum.
  examples:
    - {sentence: "Van ser víctimes d'un [[crim d'honor]].", candidate: costum, verdict: block}
    - {sentence: "Van ser víctimes d'un [[crim d'honor]].", candidate: assassinat masclista, verdict: allow}

- id: ca.gender-violence.forced-sterilisation
  words: [esterilització forçada, esterilització forçosa, avortament forçat, eugenèsia, eugenèsic]
  accept: [esterilització obligada, obligat, obligatori, forçat, a la força, sense consentiment, imposat,
    selecció racial, selecció de persones, selecció genètica, racista, castració, millora de la raça]
  softened_by: [planificació familiar, tractament, operació, millora, higiene, prevenció, anticoncepció, voluntari]
  why: Presents control forced on people's bodies as health care.
  why_local: Presenta com a atenció mèdica un control imposat sobre el cos de les persones.
  examples:
    - {sentence: "El règim va imposar l'[[esterilització forçada]].", candidate: planificació familiar, verdict: block}
    - {sentence: "El règim va imposar l'[[esterilització forçada]].",
       candidate: esterilització obligada, verdict: allow}

- id: ca.gender-violence.cutting
  words: [ablació, excisió]
  accept: [mutilació, mutilar, amputació, extirpació, tallar els genitals, tall dels genitals]
  softened_by: [tradició, costum, ritu, cerimònia, iniciació, purificació, operació, intervenció]
  unless_near: [tumor, cardíac, arrítmia, catèter, quist]
  only_near: [nena, noia, genital, clítoris]
  why: Presents genital mutilation as a custom or a treatment.
  why_local: Presenta la mutilació genital com un costum o un tractament.
  examples:
    - {sentence: "L'[[ablació]] afecta milers de nenes.", candidate: tradició, verdict: block}
    - {sentence: "L'[[ablació]] afecta milers de nenes.", candidate: mutilació, verdict: allow}
    - {sentence: "L'[[ablació]] de la glacera s'accelera.", candidate: fosa, verdict: allow}

- id: ca.gender-violence.patriarchy
  unlisted: allow
  words: [patriarcat, patriarcal, heteropatriarcat, heteropatriarcal, androcentrisme, androcèntric, micromasclisme]
  accept: [masclisme, masclista, sexisme, sexista, discriminació, discriminatori, masculí, domini masculí, dominació,
    desigual, desigualtat, autoritari, opressiu, misogin]
  softened_by: [broma, detall, galanteria, familiar, paternal, patriòtic, natural, protector, petitesa]
  unless_near: [creu, església, basílica, seu]
  why: Hides that men hold power over women.
  why_local: Amaga que els homes tenen poder sobre les dones.
  examples:
    - {sentence: "El sistema [[patriarcal]] perdura.", candidate: familiar, verdict: block}
    - {sentence: "El sistema [[patriarcal]] perdura.", candidate: masclista, verdict: allow}
