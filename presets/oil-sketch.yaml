format: 1
description: Oil brushwork in the footage's own colours
credit: Vincent van Gogh, Café Terrace at Night (1888)
model: csb-slim-1
strength: 1.0
keep-color: 1.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Café Terrace at Night (1888)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: 45fe439fd957546b
    ks: -10
    style-size: 512
    values: |
      tmvGP4yyjj5UnVA/IqlJP7bH8T4ycCM/DPFIP9bMl77y5bs+raKgP5ooBUBTOX8/+obfPoQFBr4w
      NYE+YOULvlAPfz8CEKw/psh5P5Bq2j/LE2k/EN6ZPZAXBb4ar6w/6K7iP/MifT/0+dE+aGFvPxYw
      mj7y2/I+Xp2CPmLB2j8KmEY/TXFFP0rEaz/V7Bo/gDIhPSnMFz8AIKw9j/B/Py3igD/obhA/eK0E
      vsC67z4soYQ/jhXSPsn9gD9PNlY/YgjZPiP6BT/I7i4/7HwKPzNciT+5yck/hrZ/P6HUdz+oV5c/
      6KTXPlKL8D4dfWI/HRMUP4/YTD/Mdh4/TKAJP6yxgT8IYVQ/XSlVP0KH3T/gQfK8YJt7P0EtQj+B
      XGQ/KGpiP+w4fz42+KY+3kY6P7DV8T4IJZk/LOYXP4q5bT+2UpM/+ppePwWkND+g23g9ygkqQJpk
      fj8+BOA+UlgFP/Lslz4mPL8/rIkWQH4rKj+Ma8M+cutTP+Cz4D7efgS/EEg+Poaucj8i6MY+za82
      PzLqrj84mwQ/dlyGPzTO2T6FCTs/8LmJP4VS/j4KFok+uOQhPpgkvD7UfQg/QmtZP0g9WT8oRwY/
      zeJtP3dGnD9kfl4+4CWKPc7KCz9AKSU/ZrmKP/ZfeT+UDs4+CJJ0viITKz98I9w+7vyzP46nOD/S
      93U/yxWpP3VkjT9K7w4/VHYDPwau4D4ANLM6ACf5P7gfOD5mNEo/GoUpPw7jKz/LRCw/f5IVP6Dr
      mD5Oj3Q/FsUgP+hrHT76+rc/jk2wvrzUmD6epwA/uu9sP54LgT9MQxs/otqcPyYpqD7IIrE/ruED
      P5sEkz/QpAQ9aA1BP4DdUD8umio/mmoDv/Y+OD/8rm4/8uoDP7Jovj4SGnE/kKKrP/NF1j8xLPI/
      a2CJPz1EPT+F+3I/vLcvPtpfHj99X80/amSuP0xFiz+gJ6q+jrkeP2LsHz+HYRFA9d2mP13+dT8s
      w7w+AGotPqXTUz+8bUw/81HdP5lTEz9gNgc/kl0aP238UT9tfTY/NusIPx2xVj/SUlw/0DsnP/tj
      Uz+qIgM/XidEP2gECT9IaVk/aaeAP/SgmT9ikrA/uolVP167Pj/IUF8/PgxSP/YFgD+g/E8/SoBY
      P/aFHD+k8Is/+vEzP/plTj+F1F4/NoNeP3o0WT/XREw/8IVDP3kcLT89kUE/0TZIPw5uLT9C2Ls+
      wtBRP61DJz+8bnM/2pM4PwG7ZT8+hxI/qJMrP3EjNj+3Tlg/NHp2P7vDST8eN0U/9JRoP/86fT8y
      2U4/hpcZP/+jAD8kCa0+uM8rP1gsWz8D8ko/aNA4P4+/gj8LBUA/oN5TPxTKBD+Dskw/7H10Px4Y
      8z5+7y8/9GA4P+POWT/e7EE/DtR/P8QROz8uqy4/zOLfPpppUD/n9J4/j0s0P05bST/k3mY/ZLmC
      P6/fRT8cSk4/9H15P4ALNz/ga3A/sv9SP3Q7Mj/6qCY/tI0yPyTBRj/i5Dg/LNUOP8jmaj/Kb1c/
      gFtQP3CEjD9HT04/1PoqP5xnTj/G0Cc/QFk/P2z9Uz9oM18/8dE1P2CpQj+2Pzw/9PMqP10KbD/m
      NXE/lKA3PziCPD+aMzY/AXpDP6q2DT8hdTg/kAF0P3GEPD8sSxk/QXaBP2ebXD/0FFk/oTANPwU5
      JT+alUc/vvBuP8FkOz/ypzQ/+DxRP0p+Xz+TzEA/hYRuP1DVJT+2IVA/FCtKPzbiMz91mmc/vDeA
      P2VPRT9YsSE/fLVwP6CxVD8mYjo/KU9PPz54Xj/yE3Q/BumDP+QbjD8t82U/idNNP+h/Qz+uaGk/
      02CEP4KyYj8ek2M/uJA5PyizVT/kYIg/Y9Q9P8ujXz8840M/DgJ4Pwq9gD9eVUs/1GFnPxtkcD9m
      kHU/Dz+DPxQBfj/yKn0/ZuWIP2NBfT+AQ28/wJZcPzLqWj/dOk8/ZStVPwxRUD+lE2w/trNuP4P4
      cD9sQow/jqNWP3iGiz9cC2A/ua5MP8pcTj9u8oU/lzlHPyg4Qz+g2Iw/zy5aPyFwST8dv10/UF2N
      P0XKfz9gjmQ/UqyQP6XbhD/SYjc/7weSP1kGZj+DYoM/VrNmP4/9mD+3gG8/5LNzP0FtZz84fEQ/
      rKsvP/DAbz8ENII/Zq0WP7qgOz+yCUw/0dhdP/EjUj/rcmc/qUV8P3JReD8iV2Q/pg56P/qpWD8M
      pm8/Cu04P2JIaT/8FW8/MzV7P+yoWD+4wi0/AilaP/ctST8yA4Y/obeOP0hleT8ngWk/+bpTP6gd
      Wz+G7Vs/S4prPzD5gj9mklo/XOxxP6OkYj/y44E/bXZ1P1gadD8Guz4/u2d5P6MFfT/2iFA/ZCiD
      P1SFiT85NYU/XSV0P3L/Xz9w1E0/drw8P/4xdz8/fW4/uaBnP5jcKT+fVnI/g3pdPyw3WD/comE/
      l+N8P+APUD//d6M/bJdMP66QUj9J7YY/GplwP1uiiD9D6FU/g1BuP1AwTT9x9YQ/i71zP8i8eT9N
      BYY/eUNHP6TpTT9qSlA/6ntZP3Ssdz+f64c/gU1vP13lfj+2MFI/wIZqP1H7WD9tXUg/fZZRPxgD
      eD8wDXA/cQJ9P+V6Rj9oA2A/MuFfP/YDgD9u9Uw/rIeHPwIyUD/ae2Q/oQxoP9RRYT9OZV0/Y9xc
      P4QkPT9vr2I/whZxP0AYST8l8XY/agVXP37sRj/abWY/3+KEP7fScj8VFX4/gxFyP88LUj/lEWs/
      k36MP66ZTj8pblY/FU2JP6gIVj+rlYU/K5BsP1BSaj9pJG4/L1yuP+0DiD9zf4M/JMhtP1BmZT+7
      9Fc/oCNAPzXNjT/RKmM/JNlQPwoMeT+EfoE/RstZP6EEbD9OXlc/LI10P0YpaD9Xx3E/JyxvP7il
      kz/+Vng/rM9KP/gceT/WcFk/+StePxbUiT/w3T0/U4hjP50zVz9SIIM/Kdp2P7o7Uj8syGQ/q+tM
      PzYHdj/MHoU/oek+Pz3KYD+zOiw/fNBFP4c1WT/Z+2I/1tFyPwwPaT+SqT4/gvtcP/fvjz+JPEk/
      Dr99PzemXD8rd18/TXh6P8Sugz9FQ1o/trpSP80Onz8r1lY/OK08P1wAWj9irFs/SkI4P/R2jT+9
      VYo/fd6BPzjqMj87yUU/qDFaP5n2jD+BeHI//o1mP6iMiT8q14E/+Z1YP4n0mj/klIE/5uheP9qu
      YD8kKYM/8s9tPxXcjz/QAWQ/v/VpP0I4Uj/X3YE/LIeeP55ZoD9q2as/MhOZPy3MST/60Mk/jj5C
      P7sLVz+V/F8/wQRfP7CPgT+kqaI/AleGP/56iT9/F5c/gyyqP9tkVj/2QJc/X21eP1xUdD8raoQ/
      FjR5P6Yyzz+u1xk/bPmbP6CwLz9A/Yc/6OQaP1TLmj9WJIM/brFTP8M+cD8WnIE/LYRBPy3Utj8g
      Epk/ztCDP+h2dj+OdX0/qdZ+P/JbmT5nvnY/fjNHP56eOj/w8YY/UOk3P8vtdD+i82M/0/OQP5K9
      XT+Lwm0/iteNP5bFoD9LCo4/EMC+P8Qffz/IeHQ/uFmBP9O9gz/i944/0NBXP/gOcD9q9ts/m++f
      P6KiXT+emkE/V+BMPwxlWD9fPEU/OlyJP+I4XT8f+Uw/1mouP4JfVT81fI4/1P2FP8Tjdz8oAMA/
      0aeIP8NVVj8mWIQ/uydxPyL+ij+J4ao/CW5NP+oVcT+7G4g/stxhP/plgj8PbGE/vmTzPuApRT/f
      HX8/g9BTP0bdgj8avHg/9oGDP8PVTj/G5IY//c6MPxh3WD8IMpg/MYd1P4pkdj9/a40/aG+8Pz+a
      Sz8L9ZY/zIWaP1oOhT+yzpI/czxiPw/IiT/Lu2s/6AllP9gogT+KMYE/F2mWP07u4D84dUU/h6F1
      P/yVLz9qdzw/GphSP+TRgT8i748/1m6uP2ivrT/YbpA/7AdkP3YsYT+MlrA/OqFrPwtvej9u6IQ/
      m6wfP7NEfT/sx3I/ROFqP2TJZD/68YE/w4OWP4RDnT8EekA/S+C1PxYRXD+c/oc/KtZyPyLUvD/p
      DYc/nRuCPwePiT/1RZg//qZ2Pzs/SD/8K0Q/o95AP8afGD+kLJI/kWeJPz0AlT8shEY/wpk7P+AX
      qT8uHXQ/w2jNP35lkT5OIic/fl0aP9A3Lj/QqDu+/I+/Ps5rjT+0JiI+pi3OPqK8jj8QF1w9gK6x
      O/xOkz7IQuI+bNC0Prp6qj705qA//EfWPmOaSj9IRWU+2CO/PoCcGT+UTAM/zCJ3P3jBwD6ojLg+
      WwlmP8Sh5D5OWOg/fo9NPx2+wT/ulZk/f9yPPyDUQT+XDos/zIWrPlybwD/YchRAOH4CQB9MjT9j
      7ww/AKWbP4T10T9fKQY/suw/P9SkWz9yPso/4N3nP2gEvT8MOwRAffmzP2Rr2T/uzVs/xlKbPzKI
      sj/d/ow/3pULQEd2oD/UcaQ/q21xPxl7n77ynoG9NGvivROajT6VMRG+MZzAvW5dlzzuY06+NlwJ
      vhz1O77wtAa+AE4IPEAj4Dx0dtK9sv5WvWjp4r3puyK+HAAuvkJimLxHi0q+QXthvYAV+TlAIie+
      yYiTPZp9yryKNLG9JLH4vRv3Mb2+GRy+Pl39vR0OXb7nEbm9IA19vZzxOz4eT1++7Li8vpqeWzyq
      Mve83Vuuvb7YEL6Lbji+gvWNvdVbCb5HWVO+wvg0vmCN5r1w9sO9F8w+viBTsr1JAPe9B5dHvgRk
      AL2SJO09W0QtvpOq7DvdVzK9szoyvYFbPL7SpmC+1bgAvlItx73UjE69/ylGvtMuA74AGMy3j5qY
      vavHDL6w88O99DEPO7qb3j3oKJa9LD0zvrYaqT3Dcvy95W8Lvp5zxD4bepg8XMUCPuo5Wzy1OJy9
      A/IMvvmhBb6YX3m8gC2SO5QsYb0MDX6+mHiJu/Z4zr1qCdA7XQhHvopn4jwBTCu9ezkYvgaOIL6g
      mZO9UbEWvrFVQb7VsxK+yFJFvrsxFb5texq9GIJwPt8rzD31GzK98HHVva6Ro73NBbW9ap/BPcXq
      QD1Jxdq8LCshvkIoPT0oDFW+5EZLPabHN74HSgA9Yl4zvQZp8r2bB0C+V4kevGa8lD1goxo93RCd
      vaG1Qj6n3Sq+zHfpvYduE74/Yi4+mTA+vjaWlb1HMaa+X7ymOkDs5L11jFO+fUwTvqg67bsj3Yk9
      hI+jvvX11boyv4m8TGmzvYpxAr6kHDC+Nrc0vcB5C75rwZm9Mh/EvbluV75nmem9+6P7vSACDL1Q
      hzW+X92lvS3mMr62iKW9NdMUvTyLKb51KgS+BXgRvggzqL0XI4+9+0Ecvlm8Vr4GEjy+vckBu+BN
      5rxAbYK+d0JPvYY7sLyZhIa9ToMVvq0mFb5tZga+f7Q7vHRfDrs8m4y9eiw0vsoSY71FlL69JH0T
      vjgJr724zCu9fjfQvcXPTb4IcsC9vE4Tve30OL0wQc69Ov2ivRGNoDtzNpa9UBEBvosBfL7idPS9
      Um1SvtdmmLyr0Im93edcvmCREb1nSHm+lwCtvPZu073k/gS9j78QPDTurr2tryG+NRpTvi0t370a
      Hv29oX+wvQ1Kqr3z6US+vKBRvT4usL3qi9q8KE32vca1Rb5JcEi9DVdWvVyyZb3Tjrq9JpnPvXw8
      Q75Tghq+IkDKvSQO+r3aqk2+8FH8vZRh772TlHC9Jr75vZLX/71w9Py8BzmIvoknv70jdtw8FF+F
      vaIFHL1IIT6+AJlMvRKCubybfuu9gHAKOU2rL76onuS958iXvg6OH77oDya+Px5gvlHIMz2hwwu+
      yDUbvdfrpryBiQ6+/DlNvX0UIb4EY4m9a+K0vZe8Nr3lORm9hE5eva5gcr0VkVo8gd+9u+iA9T1c
      xAi+JX50PVPyTT36p8M7xxFavX+cu70CQog91nAQvt7O9rxzAh++fQFTvs/3VD0QcTM9Dr3qu2ZZ
      qr0FLzO9DE38vbH7CL1wPXW9WE8+PF+Rgb2hTo+9rBgdvmelhD12qSE8ez/3vX9MLL7GhoO7bdMN
      PN59B77Z3Wc8oZs2vfB+/70c7M+9sUJBvsifkL0Sh4q9FuFBvRJF6b3AlMO9BObVvS75iL2FxT6+
      nf3HukiaI71MxmG83MkHvevplr30ztC9rQ2AvYDz7ry10JS9ikTrPFuWn7w7C5e95eYovf4DuL3R
      CSC+7QPVO0C5F73lt9q9wWZSPYJL4b3kJ4o9pmfTve9bgjxwvw8+4zhYO2v4Dr0XmJi9OvXFvUdv
      Jr7oohM9ThFPPQPANb5EfUO9uiWIPaNlPL0rrKq7z2jkvYifQD3IcMK70VGqvNHQZb0JAwC80nFA
      vbP5mL2rETq8GRU2vdQZf713mIi92c+4vH9t7TwnSNu98qjIO1qzgb3cyR2+r8c4vV4Wbr3yYqc9
      znF2Pbo+HL7x1Gu8M2egvVzLE74pVFm915HJvfWxyb2Gg4C9VHMfvpFZMrze7b+9EDGivXV7PT0N
      ELi9QdjLvINLvDwrIBA9cRwNPcBKUb5dxkI9dG5ZPhvmgL5WPCi+FfcBPn9BAD7XSec9vnNMPuny
      Ur1usUu+EHy2vTHEm73YhEC9iO2mvpXS4js0iE8+eu/+vXTLRr4AYq29ASKoPicYk74JWU++dZw6
      vrGShb4nh8m9z7ngvMAlWT5LqZq9KlnHvQ1rW76Fz1k9QyOYvDgjoTzQmqI9xU/YvrY4Vz2lUbK9
      QVy9PH+/ajx3JAY9HPGrvXp5ZD0EB4a+dK75Pe+1Pj52K7y8PIEfPsNkL74JZrG9/tfRPap1or0p
      LVS9mxdwvsB+jD118tC9u51EPbCAtb0Cd6K7MuTlPRNlj74uJcG6NTOwvm9GFL5gJye+nKOdu6au
      Sz0/fdK8yQwZvkuHrz7b9zu+aAlkvnvi/b04iae+ZBW5vCMuCb3igee9n7EtvqWHUb2U3yW+bpgE
      vwzBIjww3za+3OR/vUoozb4WxzW90Gj9vYi1ub7ATmS+h6lWvRYwfb2aFNy93NAcvi3As76ORy2+
      O95evgRVrr5Gozy+6P8lvjv28L1rzjG+2DzYPh9uRr7aTp2+YiCSvXbRhz1Fx2i8kVULvuKYRT1i
      NJm+SX6qvOVqFr5LvMm9ixRGPRpk5r1+aCm+S/4hvb1mBb6iv6y97kCBvv1y0r1tkyS+pZRMO3go
      1L0WJma+KAkrvsD4fr6TaH89+ch8vS8Aj7pPmsI9Rc5BPkUVuT1xwS08Nw5APEIOQb5/rge+eFmS
      OxihObuCMYc+F32XPb2nl73PWZY+nI8wvo1oyD1L0nu9LAZiPXSAo72lCU4+CAK/vd2mjb1YIFI9
      pWstPa5HGr3PEwQ8qZgEPtXM6T1j+Hm94ufQvJU6Cz7sbYW+gnPJPT8jBD7IuUC89iEpveIdob4N
      k009a24RvRPrhb0JyZU9eMLovjq54LwWJ669TtWzvtC8Rz6/m609QpZdPZyj0b2J5v89ZGtZPjeI
      1D1r/vg9CCv0vQfOBT7bSAO+Wi2YPff92rxaVAk+x46svlgv6rx4mQM+1QEhvXEREr2FhHU9f2uC
      vl8TG758MBW74lSsPup/6L5Ocfi9kzmsPfWbQ7+H1Se/CBcuvjd+jruzn7G+a7LrPf7ywz24rVS9
      RDFuPSCMPT6MV4w9rwjcvpvat76YkwC+ygSpPBbAAT9bU/k9U92rvXZG+T70ogu/2ahavYT2jr7L
      hAi/Y+R5v4Pa/b6oM7M9sqA4Pi3nOb5ISGy/H1kUPqtRBL+5e7U+w9+qvlOBUb1hFrG+8CT2PMNW
      O77tkRO/MdAJPhMCkL6bXp489FI2v7qjyr6EHAS9Mqt5vrQMEL4jmyG/MZcGv0LKM764L8q+LQIU
      v45gZr7/ocS9Z+3tPGK0Cb+0G1g+w2fDPXz0JzzDZ8M91hTcPbZ0RT2A9Cc8tnRFPTq4BD4Lppw+
      8SOePk2ZmT4=
