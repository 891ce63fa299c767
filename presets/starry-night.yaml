format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 320
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: 50965849930efa69
    ks: -10
    style-size: 320
    values: |
      oKe2P24N8z52E0A/K9wyP2T9oz5VUVA/AmsKPzBm3L2o98c+6t6eP1YaD0A4RY4/lBMqPzQzR74k
      DqE+CNlavgq4dT9MbrQ//vyoP51MxT9k41E/JFERP0zyab5c24g/dp8FQI2Tdz80Kak+PXNvP1TD
      1T45wCc/TaDdP4x+CD+Aok0/JvdcP/jYZT5Vr1c/kCCYPu5LSD/gEgU+ZKGOP2XiWD/quRA/8HFO
      vu9xQj/h6ZE/c2sgPz0Shj+EmbI+IipCP6KKFD8na0g/GANYPzAEhj8sDpI/HGHxP/aoTD9wi2Y/
      wN60PF5/0j57Z2E/SOznPnyxRz/o8D0/t58PP02Grj8EllM/Tu1cPx7/0j9QaI0+116LPwceGT8R
      2iM/5MVwPxiC2D659x4/GHxLP2l4ND/LHGg/XDQGP9+lXT+HJXw/6IIaP0G/Rz+8pjW+auUEQHhH
      hj+iHgo/xIjlPqQqQj5/qgpAKP4NQKQeZj/I5s4+MMGDPwzoIz/qm/q+pENVPqmoYj+odHo+xUFT
      P+Zc1D/C5aQ+f7KCP2JwVz8PmGY/18yGP9AH7D6sLmg+VB1TPjwG+T5IYFQ/hGx3P0KYaT9OjzQ/
      3A4eP6xNjT9Ozp0+eJH2PQOWfT/QJ0Q/TQVzP3lkYj/kaYU+BLFnvrfuIz+bgwc/klugP1wvNT8W
      LGc/BSWmP2UClj/bEPc+Ww0qP+IY7T7It5Q9TLGzP7hSmz7GlKs/fiLJPkefNj/zmik/Vn4cP4ZG
      qj6t5WE/XpIHP4jggD1/brQ/gCTZvbjXAj/ToFY/jCxyP8F2hT+5h/g+eVhyP3CHoj5Fv9k/EcIZ
      P9ovkD+o5gA+iEcvP+WZdT9AJIA/+FVgvz4QUD9Y8EA/sdUCP/MNJT+EAG0/ln6AP2fZzj9ulsY/
      5OCXP1i2Mz/CAII/YDaEvXhfWj8MLKY/Ug51P9xiLz8Etks+kFk3PxtuZz+1C/U/lpGtP+3BTj8m
      GeE+FAnmPslFlD9eyVM/IQnMP+Sd0j6Wuy0/vvrDPr57MD+fv18/MM4GP9VtiT+Q3lI/Pii6Plem
      Oz/MBf8+NFExP6jIIT8xfUI/kOjKPmrzwT8N6qs/2LMzP/E+XD/xQ24/wcszP+Hkkj/cShQ/VTgP
      PxQAKj+KVQA/lu47P9LlUj+7pHA/PQcaP+60PD8qCjc/yIYqP2inBz9UAFA/Rgf+Pk6WHT+yv/Y+
      ndlAP4yF9z58MRs/ZzUbP6xQUT+XsTM/LJIqP4idWT+qUkk/HuFlP6Q8KD/z21k/dBxRP/w4Xj9O
      Q4I/QKABPzzuND86O6A+ruFDPzYOQD9JZ04/klXAPrEUlj8qfSs/3ZchP97tEj+mcFI/5LJZPwBf
      I70aQCI/EEotPxuwST8SlEM/CtU7P9xUFj91Z0c/fuQdPw7MHz92NpI/MOmYPhDZHT+4mxA/vcxu
      P4LkRj+6ETs/k4UYP4xqRj8VN2I/eLYfP8yjNT9ANeg+9HkJP6JxMj/AtGE/cGAHPzwFVD+2PEM/
      bIEFP8qKRD9fGkI/5c5MP+7bTz+44y4/fg48PxxpvD4zxBQ/WBEEP0hzRz+6NDI/VyYXP41tWT/k
      Zz0/0N1RP1qQKD+/LgA/w+JnP79bBT+2LT0/OCdQP727jD/UDyQ/pD0fP5MaXT/Q6Co/mVsLP77A
      qj6+kRY/gAHCPebRKj8a8Qc/q7lRP4L0IT8Afis/3GqBP4ihNj9cCQY/KPlUPyzt0z5Nw4c/HGOb
      PyCSBT8VYhE/ew85PwC6Yz+Eqy4/IDklP17sMj8TeIc/ZziYP1+cjj8eoEE/5AZcP3xNaz8xmGk/
      WTyeP47OUj/SKm4/02cHP9R+Vz/RJWY/DKooP1bEFT/Xxlo/cNM7P+IgYj+HURo/jj9QP2LmUz9J
      7GQ/JSpQPyCHKz8oDVk/Kk6BP3gSaz9AbSo/BxBZPydGMT8o+SQ/7hcmP7ANQj9h4k0/u7xqP3Dn
      Rj/S4oQ/gB9OP/fmUT8rFT0/Coo/PxWwIT9HmF4/Sp4bP6T1FD8Fb2Q/tDQ7P4NZZT8B2x4/CreD
      P5V4Pj/yHDk/sxiEP3t+Yz8nnhk/r+KlP1Q5TD9SSVo/ybVIP15OoT/ekg0/e+ZSP8KeLD9y9Es/
      5MMDPxRYND9aZjE/vlMOP8XqFD+YXi8/WDHIPyZ4Ij/4anQ/m7hOPyJlWT+KECY/B06CPzMNgz/Q
      roo/rgs5P527PT/lnmI/Tb1OP3x/HT9Qlyc/kjxKP8LjJD9CBXg/M5SBP1g2fT8i1Cw/9gRIP86R
      Lj9ePkM/SlY1P3f2Yz+dLn0/oehoP3NoaT+UX4k/255OP/JrYz8kfE4/tO1LPxrPUj8mmh0/Vgsy
      PwAfij/l7l4/T4NTPyfRZj9IUg0/g44zP+OsXz/u0ig/ogMsP4rwHj8mlmM/dog5P54aSj/R+XM/
      VKAjP1SP/j4DJ5I/jCg2P24qID+g3n8/EjxZP5DUXz//dkk/D9FAPzL9OD/8oW4/3n8/P2FDWz8y
      FDc/qLNFP/7WPj9p8Vo/KTMnP5EJFD836IU/Alk+P4hUoz8SmDc/hp5wP75wDD++fho/hDQnP90a
      YT8f4XY/F2OGP5wrNT8b81o/1nkSP3IYfT/R6jw/pF4qP8WQJz+RnG0/nmdWP6pzFj92rzU/zJRC
      P+cHGT8vUEk/yPc9P+SSSD9qoYE/ohUaPwwIGT/sQ14/vTWBPz3YRj8KSRE/3KuEP6McVT82z1Q/
      JCBpP5dwIz+XIjc/1zhTP9KLbT+xQ3E/6CA4P7JTTT8ZpnU/TEOuP0Juij+FXIE/Wq0+P0yKSz8P
      1lE/OhcePxMjgj/wKOc+jMFUP5GVZD8NZFw/8dIvP9s4bT8KfC0/H3aFP25oRD80C1o/+9ZfP0WR
      mD/S9pQ/xKdUP+VCTj9zKU0/dmY/P3o/gD+M6EA/IsIqP+5BID/rsZY/gfI6PyDSQz9WZzM/Ea4v
      P7KXXD9XdDs/8sIcP5iCIT8GwQ0/imEiPxP4GD9wt3o/S75AP98xej/aqSw/DEU2P+yWiD9G8zo/
      cvGSPwc7Rj8hl1w/R29fP8kvez/nZUI/vgAkP0lliT8zBj4/FBtgP35nhD8a9KI/CsykP5I4WD8y
      gzk/pue8Pzr7ND9S8Nc+8I9tP/sScD8bHI4/OediP3YR3z+5LGs/HzJfP33fhD8cy44//7RqP25z
      nz9u6Z0/+2M0P9TAtD8C2Ic/sMCWP+ju8D6KWVo/RceJP4Kqvz8BE6o/yHioP0Z1AT+e4+8/JOtE
      P4dEaD839yk/hvqOP1wlUT91MmA/AAyKPwCajT/fE4k/C/a8P8ipsz5EEtQ/pnQkP5oikz+CL0I/
      krtxP5DEnj+6Ku4+iKugPx77Bj9ihIc/urxWP2y2jj8aqYA/d1OhPzITnz9fy4c/Xrc1P2HLfj/B
      CqY/fTx2P6z3Vz9v414/kHB3Px2YFz/eIhU/K1NsP2oZ6z5cf1c/mvJcP0PDYD+YhZE/5qGsP6sT
      ez8ajHc/eMJhP87BMj9vC4s/6SVkP2qExj/tvoE/rlCRP8axdz+26qU/plckPyLWlj/USghAtnPI
      P4LvJj8ywnk/Z+QUP/SVUz9W2UQ/8RuxP2awVj+GyGs/xOkkP4/2ZT/ccUg/I0h4P0pURj9YOYY/
      18ppP32WdT8DVWo/UqhYP8wKSz81T5o/bt9xPz8DhT8wcF8/aXWGP/yYJz/IRz4/5FjYPh7BtD9S
      6z0/rFU4P0rWHD/IqnQ/4hF2P/vWSj91EYs/CeGdP8+9Xj8WIaU/H8diPyOnjT+wZAQ/vZ++P0az
      gj/CAm4/qpptPx43RD8XKHs/mMOoP4FakD9GYjk/AHI0Pzn+jj+oTKw/BGmJP11o4z+Bgow/1lhu
      P1X8bj8STEg/2FwmP6Mdmj8XHFo/bszBP0Y8wz+caWo/SmGCPwrKID+r1Yg/kiVlP/8Vsz9e+j0/
      16ykP/1+SD/KH6c/J1IwP80naD84fYk/LHtgP9jKez9Uie8+mLWnP5VDsD8U8lY/PfKFPy4IqT/k
      CoQ/NTKBP564QT+iUXQ/gpLzPr8fhj9Ks3w/YdU+PwB+0z4E7o8/No91P8gHVz/sKlM/AioDP70B
      gD/YwKM/CObAP2sqHz8hEDs/hkBCP18SEz804Wk/7HUtPypkTz+BFhM/zYs4P89Giz/ybpw+Lpus
      Pg4Cxj6W6tU+OnQGP2q28D4Od1w/f1taP4AcQD+OIKg+wDyuvlOTMT+0Y0I+l8yuP3LWGz8Aq149
      cICIP2y5Fz/DwqY/Am3eP1IoqT+QlKE/1NF8P3JRlD9h0J4/ZK3tPmtyrz/wBxZAPtntP5C5nz9w
      lzQ/envOPxC7tz8WXUA/PA3oPr19mT8GFMg/RZKVP4ugTD/AD7Q/gguXP53arD9M/Mg+lhYDPxeR
      rz9cknw/hjEQQMZT1T/yIrs/6FOkP6Y0xb0r9ca94PmHPsrghD5oopU9GFuZvROkez0QCIW+wCwQ
      vdNv1j5Imf89YlptvRyvDL69VAm7Fwm2u7TTPr4crAi+VTRPvYVC3D3Thz+9iPxlPZNgnjyEC7C9
      kbG2PLbkCD6DrN48s9cAvm4FNr0XddS9chZavar/Lz1I7ao9aM0IvgtOkz6dmV2+E0kDvjMO/bz1
      ufY9gWnQvWnFHr1ycUO+6IQOvdNQJj5SbgS+RDyPvT3cZb7Js6E9oFK1vRVeYL66px6+qHqovfc0
      Tz1WEx0+xcGdvvsozT3mqyk93TnFPe8YK77ncIy+JJkdvET4yL1ixDY9sfETvq+vUr3hb6K+e82o
      PQu2o71cOqy9UUXOPV4kNT6FF8y7+YFJvpRuGj7cgjO9rXqBO1Mj7z6Xnk28zqOUPl/yCz4MQ8g8
      JSGLvbamSb6AxhS9tDdVPe+xGL5DIsO+181SPvONmz3pjK28FlVCvil64DwSSr099NwgvqK/QL4O
      8lu+fQygvezDGr5JrTO+imPhvXiSKL3+Oyy9GBZ+PmQdTT1ONPY9cw13vvhsOD3sE2C9UnJ3Pkhm
      hD5F5808TuL3vTU1rD39CR++SQYrvB92n748iWU+c1FgvdMaPr5Pw4O9hnOgvMAEkj5+b+u8cwG8
      PSbXED7qgqm97+kOvodJDbw+sRA+oBQqvtBdDLz32EY+MxI/PUA7k7tFPGK9Rr5XvlTIkL1egDg9
      ujcuvvpG9L3hkTE9kOBOvj4auLyk3ZS+H1mLujf8Z76Luom9iVi2vNM/s7wtNf+9EdRbvjPHkr0c
      LUW+lAPKvWaMWb4qLgY9uom6vQFWPb6IHSm+I3Z2PQIBaL43hkK+HAk4viZ+C76xBVa+rhOIvXBt
      xL2lkca+N/CfveOq+jxpkBC9x2dQvvA1zb27XUq9MqCKPdjQDzunh4m9wSkqvlC/gbzo3im+iQJv
      vhOSyr2YHja7A+5SvrymiL6x5X89M5CKvZOClrt9RMq982TZvTotWbyZcS27eeUIvt3O471yqcq9
      AtKAvnnGnD2RB629uUVhvRejF7ybUZe+TlrLvbnqCr4x/ZM9MppHvdP5Fr7Kc0m+Ffb0vWyuFb7J
      HQy+JiSHvfLmAL52Yt69WlWFvXKLhDzt2EG+qIW9vd0QTL6uSR6+Kb4Hviu3PrwG+zG9Y/+qvJL0
      4b3cd+u9jW8MvFlnWr5aFny+/yrIvZT4EL7cGUc9ej7LvQh+ML5KJnm91bC1vqgrG74zREA9HSfP
      PC+uJb6uv3G+yo/1vdp6ozwjCgu+uOuGvOiiA742nGm+d+wOPYz0Mb4IZTG+8O2Vvgg5Kr5dexS9
      U2TIvXOL8rv2NN69rzRZPVmapzzPKM29NutCvi93pz3qKfM9S5WfvaSyAr61srW7waNgPAL34D23
      W7e++sEhvT8hKj1FhrY7Xl+0vQxvtr2QNqM8hF4Xvi5zH76J5ge+Yt40vgSryTu7R688XQypvUQd
      a7y3ABq91kwkvZJkGr4sDIK+R1WqPVoJGT0TCvG95bxkvtpAzT2mGYa91iC/vSd6Pr4e7Lu9O2Lo
      PQylG76ZV4U8u5rcO6QfWL46+0e9Mhpcvt8Lz72rzhm+k/2OvRrPAb4guRu+bk0kvs7+Er4ayDO+
      Xm5PPNaVWT1kGl+9ZxLgOxTKe71RNpa8ZXSyPEey8L2LPiG8wHy2uQzcAj37lq+8pRtWPFgkdb5a
      x1i+Pef5uzXpir3hzOO9KWefPa4Nlb6VsTc9fQcEvS5Rgbx7NK69v6EsvVkTz71kCCO+XF/Pvb0P
      Lb7Xhqe867KKvfpt4L3EcRG9hl8vPDgWwL0PLh+9tyfGvXkY/z3j7ym99ghovewOEr4a/9S92cEQ
      PBm3lDx2TbA9ABsovNk3b7yDOfG9EN3PvRjq+rz6KjO+9+ihPoKijr0OlHO+jbFQvmqf17z/9BE+
      kJSEu6pfTb4/qii96pZ0vXgEWb4z+0m9DQ+YvaIH8708TO88kTSAvmLScL0BAxu+6XvlvX4Duz2H
      kkq9ZSKHPWCMNLqVdPA9DIHevIDokr6NNiY9qdubPjgahrx8BnQ9TzBaPjQx5j0rpVY+KXFwPoI7
      xzwLVLU9qt8QPi0UcL2hrtO9M+jgvqEfND3vVTS+IchjvhvjFL75MRu91WmUPtG4Rz18QAw+j9L2
      PY1moj3RZuI8wDoVupifmT7/Oc++YMWevktVB70yQ6a9yQNfvsn/2D1pna0+eWvUvmDA4T3/Tx4+
      J6skvk0zDL0OCVU+2X9Uvs3Dlj462nY+OuTavL9lTT5wiai8RGBtPtvsrDzhWJi+ai9vPnJ8/j0q
      dwQ9/c33vSMART5Jc0y+hee3vM9bm77qmtC9XauRPmeNPz78duc9RUOMvgBaqL54FQm+kCL6vcoN
      eD2bNMW8B9c8vB6Fvz5tTQe+pWJ8vhbJ1T1cSE+/reusvfU0oTymWlO+HedAvTSybj4yZK09II/y
      vvIqK74HooS+NXQwvo5MNb+sgWc+1SvEvU7Rk77R14i922zXPUncEb69pPC93kSZuy0Rxb5SpWk9
      QIEmvjhRn74o+Em+/AYCvgSgw77s1CG+qfrjvT1ZDr2BCIG+CgRxvvUJWT2L1JG+2RkvvoxH6LwI
      GQ2+Sm4dvgtZBr0yyoW+bzaBvXlI5j0pp0m+sRWhvcL1yb6gUmW+XFE2vu4Ol74jHpM+0adLvnT9
      vL1qQa6+PrQwvmC0fb58GkU+h9D5vYBHqz1swgU+wS+QPvAEgb2K+zw+xuaiPbULgL7V/oU9TRhK
      vvQ2IL7ie9o9H0oSPj9nwT4Vft4+aQ0wPWD7Jz7Nj2s9H5eNPtupXLxn/fQ+O2t8vhkBnj1hR0A9
      WOhEPv1bDTw7ZZI9sPp7vOLzRj5mD5y8eFzPvHO+jj6dysS+ixJwvAT8JD4PCfI97sSPviinGz2v
      SYk6BUGcu4tuuL3Ti9o+AFaCvvJY971r8wm+v+sBvx3B9j2HWlw+Pzq4PJwYtL0eLgE+7sqmPlG2
      tz2z+J8+Z//3vSVDyDw0CTg90L27PsmaRj6KlzU+IFSLvsgGEb1qTMI83SzmPhJM/bzwwr++mafB
      vUa86700LFk+rZe3PiuDib4nkCK+4D2oPfc6J79iYS+/h9rLvTo4Zr6v9fG+rmF8Pf1Muj6uF4K+
      wkvevl8bxT6EGTg9g98Rv8xHSb45ZpO99pBpPvKSHj+e5BQ+ogjUvl5hBD9HoY2+dloXvvhO+r5Z
      Jji/eK0Hv9q0rD5D8Y+9KxgaO7PVEL9R3yC/wTA7PsAU8z1ULbA9KKqivnS0+r4mvve+6+O7PsaL
      gz7OxqS+BqEBvmhvU7zZOPA+bp7Tvmb6IL6DjoU9jDImvx01ej6Inyy/TuQIvvPht75NOaW94oZ4
      v/HZHz9PaUM+9mChPo0wqr7YUgc+AIraPQ6uIj0Bito9li0EPhIFjz0PriI9EQWPPf8LJz64tKA+
      Im7CPv7E6z4=
