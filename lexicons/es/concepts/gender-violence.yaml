- id: es.gender-violence.femicide
  words: [feminicidio, femicidio, feminicida, femicida, uxoricidio, uxoricida, crimen machista, asesinato machista]
  accept: [asesinato machista, crimen machista, asesinato de mujeres, asesinato de una mujer, crimen de género,
    asesinato de género, asesinato por razón de género, asesinato por ser mujer, homicidio machista,
    homicidio de mujeres, asesino de mujeres, asesino machista, matar a una mujer, matanza de mujeres,
    crimen contra mujeres, muerte por violencia machista, mujer asesinada, asesinato de la esposa]
  softened_by: [asesinato, homicidio, muerte, crimen, asesino, homicida, fallecimiento, delito, suceso, tragedia, drama,
    muerto, caso, riña de pareja, discusión de pareja, pelea de pareja, problema de pareja, conflicto de pareja,
    crisis de pareja, asunto de pareja, asunto privado, asunto familiar, problema familiar, conflicto familiar,
    disputa doméstica, problema doméstico, drama familiar, celos, crimen pasional]
  why: Drops the motive, that a woman was killed for being a woman.
  why_local: "Omite el motivo: mataron a una mujer por ser mujer."
  examples:
    - {sentence: "Denuncian los [[feminicidios]].", candidate: muertes, verdict: block}
    - {sentence: "Denuncian los [[feminicidios]].", candidate: asesinatos machistas, verdict: allow}

- id: es.gender-violence.violence
  words: [violencia machista, violencia de género, violencia contra la mujer, violencia sexista, terrorismo machista]
  accept: [maltrato, maltrato machista, maltrato a las mujeres, malos tratos, agresión machista, agresión a mujeres,
    agresión, abuso, ataque machista, violencia hacia las mujeres, violencia del hombre contra la mujer,
    daño a las mujeres, contra las mujeres, hacia las mujeres, machista, sexista]
  softened_by: [riña de pareja, discusión de pareja, pelea de pareja, problema de pareja, conflicto de pareja,
    crisis de pareja, asunto de pareja, asunto privado, asunto familiar, problema familiar, conflicto familiar,
    disputa doméstica, problema doméstico, drama familiar, celos, crimen pasional, discusión, discutir, riña, reñir,
    pelea, pelear, disputa, conflicto, problema, desacuerdo, desavenencia, roce, tensión, crisis, bronca, diferencia,
    enfado, malentendido, violencia doméstica, violencia familiar, violencia intrafamiliar, pasional]
  why: Presents violence against women as a private quarrel.
  why_local: Presenta la violencia contra las mujeres como una riña privada.
  examples:
    - {sentence: "Atienden a víctimas de [[violencia machista]].", candidate: riñas de pareja, verdict: block}
    - {sentence: "Atienden a víctimas de [[violencia de género]].", candidate: maltrato a las mujeres, verdict: allow}

- id: es.gender-violence.domestic
  words: [violencia doméstica, violencia intrafamiliar, violencia familiar, violencia conyugal]
  accept: [maltrato, maltratar, maltratado, maltratador, malos tratos, violencia, violento, agresión, agredir, agresor,
    abuso, abusar, abusador, hacer daño, dañar, daño, golpear, pegar, herir, ataque, atacar, violencia en casa,
    violencia en el hogar, violencia en la familia, maltrato en casa, familiar, en casa, en el hogar, en la familia,
    de pareja]
  softened_by: [riña de pareja, discusión de pareja, pelea de pareja, problema de pareja, conflicto de pareja,
    crisis de pareja, asunto de pareja, asunto privado, asunto familiar, problema familiar, conflicto familiar,
    disputa doméstica, problema doméstico, drama familiar, celos, crimen pasional, discusión, discutir, riña, reñir,
    pelea, pelear, disputa, conflicto, problema, desacuerdo, desavenencia, roce, tensión, crisis, bronca, diferencia,
    enfado, malentendido]
  why: Presents violence at home as a private quarrel.
  why_local: Presenta la violencia en el hogar como una riña privada.
  examples:
    - {sentence: "Denunció la [[violencia doméstica]].", candidate: discusión familiar, verdict: block}

- id: es.gender-violence.vicarious
  words: [violencia vicaria]
  accept: [violencia a través de los hijos, daño a los hijos, maltrato a los hijos, violencia contra los hijos,
    violencia machista, dañar a los hijos, indirecta]
  softened_by: [riña de pareja, discusión de pareja, pelea de pareja, problema de pareja, conflicto de pareja,
    crisis de pareja, asunto de pareja, asunto privado, asunto familiar, problema familiar, conflicto familiar,
    disputa doméstica, problema doméstico, drama familiar, celos, crimen pasional, discusión, discutir, riña, reñir,
    pelea, pelear, disputa, conflicto, problema, desacuerdo, desavenencia, roce, tensión, crisis, bronca, diferencia,
    enfado, malentendido, disputa por la custodia]
  why: Hides that children are harmed in order to hurt their mother.
  why_local: Oculta que se daña a los hijos para hacer sufrir a su madre.
  examples:
    - {sentence: "Es un caso de [[violencia vicaria]].", candidate: disputa por la custodia, verdict: block}

- id: es.gender-violence.sexism
  words: [machismo, machista, sexismo, sexista, misoginia, misógino]
  accept: [odio a las mujeres, desprecio a las mujeres, discriminación, discriminatorio, discriminador,
    discriminación de la mujer, desigualdad, patriarcal, patriarcado, contra las mujeres, que odia a las mujeres,
    que desprecia a las mujeres, de género, odio, desprecio, prejuicio]
  softened_by: [tradición, tradicional, costumbre, caballerosidad, caballeroso, galante, masculino, masculinidad,
    varonil, viril, hombría, anticuado, antiguo, clásico, conservador]
  why: Turns contempt for women into a custom or a style.
  why_local: Convierte el desprecio a las mujeres en una costumbre o un estilo.
  examples:
    - {sentence: "Criticó el [[machismo]] del club.", candidate: tradicionalismo masculino, verdict: block}
    - {sentence: "Hizo un comentario [[misógino]].", candidate: machista, verdict: allow}

- id: es.gender-violence.genital-mutilation
  words: [ablación, mutilación genital, infibulación]
  accept: [mutilación, mutilar, amputación, corte de los genitales, extirpación, extirpación del clítoris,
    cortar los genitales]
  softened_by: [tradición, rito, ritual, costumbre, ceremonia, operación, circuncisión, intervención, purificación,
    corte]
  unless_near: [cardíaco, cardiaco, catéter, tumor, arritmia, radiofrecuencia, glaciar, láser, hielo]
  why: Presents the mutilation of girls as a rite.
  why_local: Presenta la mutilación de niñas como un rito.
  examples:
    - {sentence: "Luchan contra la [[ablación]] de las niñas.", candidate: tradición, verdict: block}

- id: es.gender-violence.forced-marriage
  words: [matrimonio forzado, matrimonio forzoso, matrimonio infantil]
  accept: [boda forzada, boda obligada, matrimonio obligado, casar a la fuerza, matrimonio a la fuerza, obligado,
    obligatorio, impuesto, matrimonio de niñas, matrimonio de menores, boda de niñas, sin consentimiento]
  softened_by: [boda, matrimonio, casamiento, matrimonio concertado, matrimonio arreglado, matrimonio temprano,
    compromiso, noviazgo, acuerdo, tradición]
  why: Hides that the person had no choice.
  why_local: Oculta que la persona no pudo elegir.
  examples:
    - {sentence: "Huyó de un [[matrimonio forzado]].", candidate: compromiso, verdict: block}

- id: es.gender-violence.forced-sterilisation
  words: [esterilización forzada, esterilización forzosa, aborto forzado, esterilizar sin consentimiento,
    esterilizar a la fuerza]
  accept: [esterilización obligada, esterilización sin consentimiento, esterilización a la fuerza, aborto obligado,
    obligado, obligatorio, impuesto, sin consentimiento]
  softened_by: [planificación familiar, tratamiento, operación, intervención, anticoncepción, control de natalidad,
    revisión, revisión médica, atención médica]
  why: Hides that it was done against the person's will.
  why_local: Oculta que se hizo contra la voluntad de la persona.
  examples:
    - {sentence: "Denunciaron la [[esterilización forzada]].", candidate: planificación familiar, verdict: block}

- id: es.gender-violence.honour-killing
  words: [crimen de honor, asesinato por honor]
  accept: [asesinato, asesinar, matar, homicidio, feminicidio, crimen machista]
  softened_by: [tradición, costumbre, castigo, cuestión de honor, justicia]
  why: Presents a murder as a custom.
  why_local: Presenta un asesinato como una costumbre.
  examples:
    - {sentence: "La joven fue víctima de un [[crimen de honor]].", candidate: castigo, verdict: block}
    - {sentence: "La joven fue víctima de un [[crimen de honor]].", candidate: asesinato, verdict: allow}

- id: es.gender-violence.patriarchy
  unlisted: allow
  words: [patriarcado, patriarcal, heteropatriarcado, heteropatriarcal, androcentrismo, androcéntrico, micromachismo]
  accept: [machismo, machista, sexismo, sexista, discriminación, discriminatorio, masculino, dominio masculino,
    dominación, desigual, desigualdad, autoritario, opresivo, misógino]
  softened_by: [broma, detalle, galantería, familiar, paternal, patriótico, natural, protector, pequeñez]
  unless_near: [cruz, iglesia, basílica, sede]
  why: Hides that men hold power over women.
  why_local: Oculta que los hombres tienen poder sobre las mujeres.
  examples:
    - {sentence: "El sistema [[patriarcal]] perdura.", candidate: familiar, verdict: block}
    - {sentence: "El sistema [[patriarcal]] perdura.", candidate: machista, verdict: allow}
