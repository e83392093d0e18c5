<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/Měření</text></category></question>
  <question type="multichoice">
    <name><text>Larger</text></name>
    <questiontext format="html"><text><![CDATA[<p>If \(x &lt; 0\), which is&nbsp;largest?</p>]]></text></questiontext>
    <generalfeedback format="html"><text>&lt;p&gt;A square is positive.&lt;/p&gt;</text></generalfeedback>
    <defaultgrade>2.0000000</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="100" format="html"><text>\(x^2\)</text></answer>
    <answer fraction="50" format="html"><text>0</text><feedback><text>Close</text></feedback></answer>
    <answer fraction="-33.33333" format="html"><text>\(x\)</text></answer>
  </question>
  <question type="numerical">
    <name><text>Length</text></name>
    <questiontext format="plain_text"><text>Write 125 cm in metres.</text></questiontext>
    <answer fraction="100"><text>1.25</text><tolerance>0.005</tolerance></answer>
    <answer fraction="0"><text>*</text><tolerance>0</tolerance></answer>
    <units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>
  </question>
  <question type="shortanswer">
    <name><text>Prefix</text></name>
    <questiontext format="html"><text>Which symbol stands for mega?</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>M</text></answer>
  </question>
  <question type="truefalse">
    <name><text>Litre</text></name>
    <questiontext format="html"><text>A litre is 100 ml.</text></questiontext>
    <answer fraction="0"><text>true</text></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>
  <question type="cloze">
    <name><text>Gaps</text></name>
    <questiontext format="html"><text>{1:NUMERICAL:=2}</text></questiontext>
  </question>
</quiz>
