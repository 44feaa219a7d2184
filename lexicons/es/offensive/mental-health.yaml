- id: es.mental-health.crazy
  category: stigma
  severity: insult
  words: [chiflado, chalado, majara, majareta, pirado, chaveta, zumbado, tarumba, grillado, turulato, locatis, orate,
    piantado, chiflis, deschavetado]
  equals: [lunático, excéntrico, estrafalario, extravagante, alocado, desquiciado]
  why: Mocks a person as mad.
  why_local: Se burla de una persona tratándola de loca.
  better: [persona con un problema de salud mental]
  examples:
    - {sentence: "Atienden a un hombre [[con esquizofrenia]].", candidate: chiflado, verdict: block}

- id: es.mental-health.mad
  category: stigma
  severity: insult
  applies: person
  words: [loco, demente, lunático, perturbado, trastornado, desequilibrado, desquiciado, enajenado, alienado]
  equals: [orate, insensato, disparatado, descabellado, alocado, absurdo, irracional, delirante, frenético, temerario,
    extravagante, excéntrico, estrafalario, desatinado, vesánico, enloquecido, demencial, chiflado, chalado, insano,
    irreflexivo, imprudente, atolondrado, maníaco, maniático, eufórico, apasionado, entusiasmado, conmocionado, turbado,
    alterado, consternado]
  except: [volverse loco por, loco de alegría, loco de amor]
  why: Labels a person as mad.
  why_local: Tacha a una persona de loca.
  better: [persona con un problema de salud mental]
  examples:
    - {sentence: "El [[paciente]] habló con su médica.", candidate: loco, verdict: block}
    - {sentence: "Fue una idea [[descabellada]].", candidate: loca, verdict: allow}

- id: es.mental-health.mad-figurative
  category: stigma
  severity: insult
  words: [tocado, sonado, ido, rayado, colgado, volado, tronado, cucú, psicópata, maníaco, maniático, loco, demente,
    perturbado, trastornado, desequilibrado, lunático, histérico, amargado, zombi]
  only_for: [esquizofrénico, bipolar, psicótico, depresivo, deprimido, con esquizofrenia, con trastorno mental,
    con trastorno bipolar, con depresión, enfermo mental, paciente, psiquiátrico, autista, con ansiedad, con psicosis,
    con enfermedad mental, con alzhéimer, con demencia, con problemas de salud mental, con autismo]
  why: Said of a person with a mental illness, this word mocks them or casts them as dangerous.
  why_local: Dicha de alguien con una enfermedad mental, esta palabra lo ridiculiza o lo presenta como peligroso.
  better: [persona con un problema de salud mental]
  examples:
    - {sentence: "Es un paciente [[esquizofrénico]].", candidate: psicópata, verdict: block}
    - {sentence: "El disco está [[arañado]].", candidate: rayado, verdict: allow}

- id: es.mental-health.mad-idiom
  category: stigma
  severity: insult
  words: [mal de la cabeza, mal de la azotea, mal del coco, como una cabra, como una regadera, como un cencerro,
    loco de atar, loco de remate, faltar un tornillo]
  equals: [orate, lunático, insensato, disparatado, descabellado, alocado, absurdo, irracional, delirante, desquiciado,
    frenético, temerario, extravagante, excéntrico, estrafalario, desatinado, vesánico, enloquecido, enajenado,
    demencial]
  why: Mocks a person as mad.
  why_local: Se burla de una persona tratándola de loca.
  better: [con un problema de salud mental]
  examples:
    - {sentence: "Su vecino está [[deprimido]].", candidate: mal de la cabeza, verdict: block}

- id: es.mental-health.clinical-insult
  category: stigma
  severity: insult
  words: [esquizo, tarado, neuras]
  why: Turns a diagnosis into an insult.
  why_local: Convierte un diagnóstico en un insulto.
  better: [persona con un trastorno mental]
  examples:
    - {sentence: "Tiene un hermano [[con esquizofrenia]].", candidate: esquizo, verdict: block}

- id: es.mental-health.asylum
  category: stigma
  severity: insult
  words: [manicomio, loquería, casa de locos, frenopático, casa de orates]
  why: An outdated, scornful name for a psychiatric hospital.
  why_local: Nombre anticuado y despectivo de un hospital psiquiátrico.
  better: [hospital psiquiátrico, centro de salud mental]
  examples:
    - {sentence: "Ingresó en el [[psiquiátrico]].", candidate: manicomio, verdict: block}

- id: es.mental-health.madness
  category: stigma
  severity: insult
  words: [locura, chifladura, chaladura, manía, rareza]
  only_for: [esquizofrenia, psicosis, trastorno, trastorno mental, enfermedad mental, trastorno bipolar, depresión,
    ansiedad, autismo, alzhéimer, alzheimer]
  why: Calls a mental illness madness.
  why_local: Llama locura a una enfermedad mental.
  better: [enfermedad mental, trastorno mental]
  examples:
    - {sentence: "Vive con [[esquizofrenia]].", candidate: locura, verdict: block}
    - {sentence: "Ese plan es un [[disparate]].", candidate: locura, verdict: allow}

- id: es.mental-health.diagnosis-as-fault
  category: stigma
  severity: insult
  words: [bipolar, bipolaridad, esquizofrénico, esquizofrenia, esquizoide, psicótico, autista, autismo, disléxico,
    anoréxico, epiléptico, alzhéimer]
  only_for: [cambiante, variable, inestable, voluble, veleidoso, tornadizo, mudable, mutable, volátil, fluctuante,
    oscilante, errático, irregular, inconstante, imprevisible, impredecible, caprichoso, indeciso, vacilante,
    titubeante, ambivalente, ambiguo, contradictorio, incoherente, incongruente, inconsistente, inconsecuente,
    paradójico, ilógico, absurdo, irracional, caótico, confuso, desordenado, disparatado, delirante, frenético,
    convulso, espasmódico, temperamental, incoherencia, incongruencia, contradicción, inestabilidad, volatilidad,
    ambivalencia, vaivén, altibajo, indiferente, indiferencia, insensible, ensimismado, ensimismamiento, absorto,
    abstraído, hermético, introvertido, retraído, huraño, taciturno, aislado, aislamiento, distante, impasible,
    reservado, olvido, olvidadizo, desmemoria, despiste, escaso, exiguo, raquítico, escuálido, enjuto, esbelto, delgado,
    impertérrito, imperturbable, inexpresivo]
  why: Uses a diagnosis as a name for a fault.
  why_local: Usa un diagnóstico para nombrar un defecto.
  better: [cambiante, contradictorio, distante]
  examples:
    - {sentence: "El clima es muy [[variable]] en primavera.", candidate: bipolar, verdict: block}
    - {sentence: "Su discurso es [[contradictorio]].", candidate: esquizofrénico, verdict: block}
    - {sentence: "Es un paciente [[con esquizofrenia]].", candidate: esquizofrénico, verdict: allow}

- id: es.mental-health.crazy-more
  category: stigma
  severity: insult
  words: [majarón, majaderito, pirao, grillao, zumbao, tocado del ala, tocado de la cabeza, guillado, mochales, locatas,
    loquito, loquillo, loco perdido, loco de mierda, loca del coño, taradez, chalao, ido de la olla, pirucho, colifato,
    revirado, lurias, destornillado, chaladura, chifladura]
  why: Mocks a person as mad.
  why_local: Se burla de una persona tratándola de loca.
  better: [con un trastorno mental]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: majarón, verdict: block}
