<?xml version="1.0" encoding="UTF-8"?>
<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="i1" title="Circle" adaptive="false" timeDependent="false">
  <responseDeclaration identifier="SHAPE" cardinality="single" baseType="identifier">
    <correctResponse><value>B</value></correctResponse>
  </responseDeclaration>
  <responseDeclaration identifier="AREA" cardinality="single" baseType="float">
    <correctResponse><value>50</value></correctResponse>
  </responseDeclaration>
  <itemBody>
    <rubricBlock view="scorer"><p>The answer is B.</p></rubricBlock>
    <p>A circle has the radius <math xmlns="http://www.w3.org/1998/Math/MathML"><mfrac><mn>8</mn><mn>2</mn></mfrac></math>.</p>
    <choiceInteraction responseIdentifier="SHAPE" shuffle="false" maxChoices="1">
      <prompt>What is its diameter?</prompt>
      <simpleChoice identifier="A">2<feedbackInline outcomeIdentifier="F" identifier="A" showHide="show">Halves the radius</feedbackInline></simpleChoice>
      <simpleChoice identifier="B">8</simpleChoice>
    </choiceInteraction>
    <p>Its area is about <textEntryInteraction responseIdentifier="AREA"/> units.</p>
  </itemBody>
  <responseProcessing>
    <responseCondition><responseIf>
      <equal toleranceMode="relative" tolerance="2"><variable identifier="AREA"/><correct identifier="AREA"/></equal>
      <setOutcomeValue identifier="SCORE"><baseValue baseType="float">1</baseValue></setOutcomeValue>
    </responseIf></responseCondition>
  </responseProcessing>
</assessmentItem>
