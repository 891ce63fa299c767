format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: 630bcdde3334a316
    ks: -10
    style-size: 512
    values: |
      kY2oP0zE3D6MYU4/EK4cP56nuj59Iic/RkDpPjAqXL5yXok+Uy6YPzJN3z+z+oU/IT4TP2ZEkr6s
      Pmg+iK3+vfSqSz+P5LY/J9KWP6L1yj/5pQ4/ap+SPpiBgb5VhGM/eLf6P07EeD/8Pj8+398zP8Kx
      lD6ilyo/or7aP5wJ6T6Opxw/ei9GP+gr5j1v3kg/sIVXPvq8ET/wX9U93UdGP+H2Qz/olw0/xGAf
      vjAZFj9HVZ8/tmjgPvbddT9I9Xo+zCRBPuxmBz+otBs/3/hQP4Y7VD/15rc/OkG6P57wWD+UU4c/
      osPjPsC1xz68clY/VXsNP6GIOD8GrjE/VnIIP21Zqj/ovj0/uFlLPxj+yD8QMMA96EqMP2r4/z4W
      +UI/X+k6P0YOkD5SiOI+BGYiP2QvFD/2RX4/dfXQPiHJPD8TMos/FMkBP8aRSz8w3VA9ZDjzP/UI
      gj9oz/c+M1QCP3DNZT4YkfY/eHkUQDwMAT/49mw+khQZP9YM0z7cXSK/GCsJPoIVbT+k0HY+a+JW
      P/m52D8MyBM+rsqZP3x6gz9WvlI/Lqh5P/z5yT4+KcY+WCYcPhjO1D5t0Dk/6uYvP+D4UD81Vyc/
      JH0iP22Edj9me5o+qNrrvZP2aT+laSM/mkeRP5wzTj/EgdI+gD9BvqIoBz/oceA+Utm0P24fAT8k
      /l4/mBKxP9oGoT/9/f0+3Ez7Ptp6zj6ADou9NrywP2ichD7cDoI/ePslPrC5ID8i3hU/StsFP8R7
      Ez76LTs/Gd4TP4AITLzzpbU/fWn5v7zQtz7FAi8/AhZaP/lGgj+UQro+aFJ/P1jGMz6C0vY/5qQS
      P8Y3az8AEq46MIRQP38yWT8kKFA/Wn6Sv5IrDD8AAkU/arjgPvKO+T4QvA0/V9GSP/li0z9+GM8/
      2qJrP8H0GD8kfDc/QJqQvOSTQj/MwbA/ZAiRPyYtJj+wReQ9ZwglP8beUj+ede0/YGgsQHKGXT/w
      mKY+GlWMPgBqdD/uuF8/0gfzP95LxT4MsuU+mBgKP8c5VT/aRw4/imFXP0/pSD8DQ1w/3TM4Pwz/
      Mj/0fhQ/MMEGPk/KLj/Gvl0/2g0AP9Mpqz+Mdso/gM05P653Sj8CaBk/kD0+P0oeez+vzC4/uj8P
      PwzF/D6hijw/BIU2P0mdLD8JaWQ/UrEiP5pWBj9Swxo/L6lCP8ywGz+eMCg/Lx9cP39aSD/csoI/
      og9CP3aJJT/gOu8+5rE6P3yeWj+kRio/XFw1P19vQD/M0TQ/VZxhP5bBED/s8ho/kPhjP32JWj/q
      BHo/1ahXPzK4sz4tuAU/pvAaP4U8Uj/IhXs/iEBXP8ioKT/N0WI/2DchP4GLMT/9Wxk/H4Y+P9Cd
      PT6kurA+fkwrP8A/Vj8Q+ho/Iv4rP2xkST8KuDQ/EBjEPjz5LT9RBJY/4Em2PtDFGD/igqU+O+FP
      P5bTUD+aQVI/IGE3P9DAzz6YICc/biEFP1b2Jj8+tFI/RIkCP6ejNj/ANTg/ToyiPuqrVT+mXHo/
      aH8IPzggdj+p4To/rHcTP9ppUT/oTwQ/apPTPrTGsz62ihc/tr0FP+AY/T7x12E/NvIIP61uTj8E
      dBA/mBf/PlYoFz+mggQ/CIcfPxJCKz8UDvg+nxt1PwKe9T4kzBM/4L1cPwL0cz8d7lY/swsdP4zy
      rT7QG0A/1GJ0PtFXDT+e0cU+n4BPP9brCj+oOi8/Zc6FP9ohEj/vXx8/csxPP8QJxT7agm8/8ayL
      PyLMJT/2kQw/mEeCP4otjT9A0DM/gJkOP+pHOj80CXo/KsCaPzOpiz/lmGI/aYJuP3zpUD85QnU/
      X8WbP46CVT8YLYU/PdgyP8uUQz87tns/G3IuP/4eJT+IahQ/Xl5nP0f0hz9AHzw/z61nP2F5aj/B
      r3I/tIOJP8+8Zz/4D1s/8RGIP1xIbj8Y2ik/zlFhP26ELj/8ZSw/Ggs2P1AsMD+JwVM/4IpcP+6E
      VD+CkZQ/aX9QP6p8aT/QD2I/tPQ8P6pHQD/6PUo/bvkYP3rjHz+0SWk/2v8rP5FkZj86NEk/pR+R
      P8r9nj+Rtkk/QYePP20bYT/2/yA/OAORP3jSYj8x3aM/NQBLP1IRkz9/eSg/VEF6P4fkPT8Uuy4/
      vKofP32uTz93uF0/2L/LPgsPAz+vDmU/jGmdP9LhQz8VtIA/jYVwP82haj+jRjA/6GaAPyWcVz9c
      snA/cqcePwj1WT+owlo/m91FP4/GJT+0jgk/o1laP8qmMz9SjV8/ovyCP+rSgD+yZo4/6jsVP0WB
      Qj+hbEw/jP9BP3LQWj9wZyo/mxBOP9mOTD8yvU0/fO6HP8EGaD/Q5yQ/gNIwP4HbRT8uNkg/XO9R
      P8R6kj+tg5E/yrtOP+gPXj8F0hQ/Ch4yP0evaz/28Rc/uv0lP3O1Fj+krVw/evhIP7t1bj/Cx04/
      U8ViP2AEIz+8rq0/8vwLP9hQPT88mYQ/O4BTPwlVdT8MbTk/aD5RPyAJPD+NcHM/A5daP3+3kT87
      lGA/6j80PwnqRD9k3l0/ahVKP5jUQT/ZnYE/yzloP7T7gD+oxkc/IdB1P05gJD8E4S8/Uk/pPhYl
      hT8sMI0/YFuGPxJBND+sQU8/Xto7P5yrcD+eEGY/Ogc2P2lVLz8jNmY/wHxUPz46PD8+mTM/UFxX
      Py69Uz+7XSE/9C8tPzp3Tj/WK10/AIwkP2aMMj96/mY/fgJ8PwIbUT8ejkQ/KMxiPzJHRT+4d5o/
      d6uXP1TGIz/w9Co/XkNNP5nlcj94vjs/1J9hP92nQj8uAVQ/TLWXPz/Crj/ocXc/ovxoP5jUOj/4
      K0c/XhYYP1NCZD+i1wo/OhNcP2L1bD9NcUo/uhYkP93YSD9fFkE/Y7ODPxbOST/3jF4/fBeAPxgg
      qz94YYI/SwVTPzXMZD+pqFA/Rvk8P1KalT+i1TU/xQ1tP75dJT8a0BY/M/tPP08JOz9w4zo/hKxN
      P/xaQz8Y/Ww/yDgoP1x+Jj9QHgs/i0VUP5FNMj9KyWs/EJhWP6CHgj/Gljk/c0ckPzJNlj+ydig/
      4gapP8QcXT98f30/wI5+P25oaj9ewz0/2uk5Pzntlj+6Q0w/9GA5Px9pgz8j7JI/6SekP3nakz9c
      Nkc/UwiIP7qdHT80Gis/UqhVP29vjj9y5Tg/gJR1PxgPGUA36mI/bCJbP3VOlT+9m6U/iGdXP24s
      Pj/Sba0/fUZIPwtXiT8YE2c/MeJTP2LvBz+I32M/hFRaPzij3D968q0/toeeP8zGJj+gLKo/bCSn
      P4OIWz8pOhw/O4OMP5YqVz/0AJI/16l/P6BfdD97fUU/gwRiP4JKHz92SeA/2YMUP+k1gT+vWog/
      zT+JP6aRaD/Ktck+whCQP3YsDD/Wejg/uHgRPxNuiT/C/TU/n/9APy9ekD/CSIg/hrAwP/crwz9t
      Alg/zMdpP5jCRD/lxlg/4RR9P9NreD9kAB0/HFp+P+82cz8cp1c/TXNPPwIQRj+KxDo/BmKdP53N
      eT8R+ac/5guOP9ovVD/8V7k/NLqiPy9qZD/jm3M/VB9vP426hT/C3XE/k4cqPxdLWz86rf8/LLy9
      PzE0KD8WPhM/Xt0zP6XVaz8qTSQ/BfHNPzMUTz/XWA0/smg7PwkLYD8HnrI/z8mHP78Bhz9oKdQ/
      6qNsP6zpOT/Tr5c/Dis6P8oHcT9prnQ/3/4UP1JLBT9McAQ/5L2NP2k/dT9Frjg/DmYNP+arcT/F
      /FI/L5ZpP5uSNj8DzHI/6sBhP1LAAT+OJGw/kE+oP3Y4Uj8026o/LLU2P3tcpT8TVX0/Nm/DPxuJ
      dj890IM/6Ka9P5sORj8203M/votaP4IzsT9U/EI/iratP6JQlj8w4ZQ/3hSOP2oB2D8wEUQ/xnpe
      P3ZpDD87hkM/cqSAP5C9bj8W0hg/mbbEP6VUmj+sX48/TNaKPzwsEz8kXc8/Q/JMPzSFRj8qEGM/
      pxKbP5aqbT8QlWs/poE7P3Tkij/7Or0/nCijP/YDjD/sw9g+npSNP+hYvT/pMV4/dppcPzRMxj+n
      G0w/M+aLPzu6gT9J97k/q0ZkP8ZIUT9RC5E/lREKP5yRej89moU/1lgaP/Ighz+4WU0/SKg5PqwJ
      ej+YA6M/uKmzPww0Dz/pgCE/NJQeP6xhbj+QyU4+GlOrPjz2kT9MbjY/b4QJPzgLhj8AfJM97kOs
      PgiYVj4ydww/EhKCP3jw6j0ie5g/7BY3Pyqoij8ApIg+WP7aPV4ikz6wx8E+MBy9PpDbcj4Q8go/
      +pAyP6BC5D68NeM/W/1OPxd1pD/r64o/g2REP2R+pj5gF4I/XT+bP0B70j9wiQpAoD4TQEx8tT8O
      x5o/MZ+CP8yXqj/ksQU/HGwWP4hzZD87eBVA8KXfP9Q9Lj8OveI/dDw2P667tD9GtAU/GOEHPvNS
      tD9iSc0+7DQBQC4dOT8l64s/LO//P22bWz2rwyO8wtcrPuCrVD3Area97w/svQlfbjwU3jK+iyFB
      vg97hj2ZJYw9ZdE8vswpkD65OLQ9K6mrPeISKb50vpa+Nq0tvlDXEj5jtne9KWfGPb6lvLvqgje+
      tasqvaObp70l+AK9L+GCvqhxT74Ynpa+1V3qPM2L3zy+Rs690SHdu3h1Tb24KJS9laIaP3p1G755
      KTY+u+W0PrHpjr1toHO9xYu+vTSW9T3TdbG98x0Evrbudr4E3VS+ADoTvvleWr34Ag6+SKaevax3
      AT+Ck4C+SNL7vFGYvT36Yp09VdEtPhhpjz2XC7e+ahvDPUKl2r3wK4w+CPWWvum6Lr6khKO+4aOW
      vsXRNL5dRZy99vuYvSwlHL1vAOY9QIObvg7wxbqg9Wm9DkMlvPYZTT7ibPG8xXsxvsnIXL1IyEO9
      IjnOPEohEr0xN5C+DkXbvMEbmb70ZbK++0OUPW3tQz12dKo+JvqbvvczQb4DAq4949P8vSG3Ub7w
      /DC+oS6KvPNaHr42YTq9kx6fvUrmNL5I9p+9BtSKvoF40T3thH+8NGidu0fz3z7mVte91ZQPvnNs
      /bwXDWA9nCoXvp7iAb5lqEC+StXsvdu1Yr5IPoc+O9DtPEo/Hr6PFqm9/XcgPcCzGT5Mc8I9F20L
      veWtlL1vtiW+J+UkvpM+Jb04x0i+dOkPvryg+DvHZHo+1Q85vnKYNzyZWay9Rk82vlUvGb7Jdd69
      CzojvifYnrwTQeC728lPvqx03bwc8kK+FQd8vRVwK75Qe+u9wzaIO8vyoz1jvj++KcBFvnHUST05
      imq+bQU8vedENb5O0Mm94K3svfEuQr6rnr69p1IuvimoEr5MvzK+CWYdvinIB76yqMm+CK7mvYap
      ob3yUlG+eQ8SvvBfCDz7VZa9QxhXvWFhCr6VB2y9o5bFO4wvtL0AgAG+3588vuONuL2UjC6+BIkC
      vtsFg74h7f2864kcviCZXL6TOBM8bUL1vf2Ufbw5auS9gScrvq/Zhj1ZVhO9/VqpvVKbHb537hy9
      S1yKvthxGD7RmyO+/N+TvagNir3CrJq+MGjLPFgXS767h+I9tx40vhuHx70tuCm+zDFGvmfMFb1B
      l1a9xFaUPMTXWb5FKw2+Ke4EvvFkp72Sn/G9dmDxvZUp5D1Qx7W9ONxlvr1Qkb15tSi+RE2VvWkN
      Tb6GfwI9APCNvflBMb7bqiy+ooz8vWRlib1PCoK+pGw9vk4CdL4K1Z691qBEO5DcHL54HsG9IeLy
      vVLGuLyhr4m+ECY0vttsgb371Wm+4oOYvYFiEL0gKNm9crK6PNH82b3zOkO+gXpyvqSzUj39zYS8
      1gkJvp92ML4is0i+rfPYvLtI/b1AJk29y36lvgFlwLzzE7W9j2cGvrbrwb0ZYIm8qeX5vKaNU72z
      ibW+4FgIPaRs5L1/V+u9aKKEvblgqr1wUEO9sa5dvpQkSb6gYRm+E6p+vgMCQrxbdgO7ttQuPdDs
      l73dRjY8ZmEvPD+Ljr2Q2Rm+trGIPBHrQD6AeVm+Q6/nvc6scT27muW82OYFvgiBpL7Olsw85AyK
      vUcV4b1hmXu8nHYdvSFmMb7rq7K9ETsgvvRlxb2LPCu+dqa/vdnT0L37ZAO+ISg3vpjCBL7eGsM7
      y2pOvDYOY72sVhi87LkIvWMG2L1RbU87Vj7nvNZeqr1cV2W9dS3PPddNS7xZb2K9STvQvapzEb5G
      3Ia+PZb+vMqeBb6u+ZS9goh4vYPSKr7+Bw+9M4kovsVKZ73qcoy9ulM9vRzIH73oEyG+2jLQvfsN
      Pb52eUG9Vsb8vY49A7512Kq9+Jb7vBjRCL6Yuj6+acMOPEZk5z33oAS+k1m9vXSeh72DlhO9pOdK
      vT0NTT0gIgM5rqsMPUb2AL0ZNa+9BA+TveiCZL21QGu+dzTROxsVAr45XyK+iLVZvoXJn73cNCe9
      nwsEPI9SLr6kS7e95MafvetbDr6+nSK9s3SFPCPgf7zxFEQ+2MGbvkGLHb7OPTW+gS6SvSl5bz2I
      D6C9jPOKPXUA6rwdUDO8/tIXvnM0yb2TkPK6V5YOPpsFl77uYyU+mmM6vFUG7L6gfBy9hiz2Plqx
      pj6KPZo+ljwZPvIGFb5/PNw8u15Ev4n6ij29snC/C5q/vFcaIL6+flO+C5V0PS8LTb6aNE8+jcsd
      vradKb/YC4u+aHTOPJuW5z7YpYa+UmeWPfxhSL64i529q5dGvg4JHz5DrJ49UeO8vhc/zj1hqhg+
      Rna2vjT26zyZYkU+EnspvcaDcT7MGPi+cTOjvWiRrD3JnPy8SBFyvUPbIT6cOma+G91uPYvNcL7U
      8Wi9XX41vqPeBr21Pue8MUauPbQ3LL4VXhg+Wy6zO2scjD12Kdo9OYIjvmRYU72f7Z++OSuqvs8D
      GL6wxSK+4xWQPqWFKLzfWEI+9MCzvjaHBz50DDC/d1yxvY/PQ75BsIW+QCbxvaucgT3pI7O9KLQa
      vxPMu71vMxm+hCzGvv0dgb7I/nK9nAsvvdAZtb796iM+XKJ5vi9UX7wiJKu+Rb6GvpLawb6pFtu9
      h+rHvvjEx74c65++fghsvuvJbb14876+ljAPPT4Qcb2gdM6+U9RYvm7Bm7z7+Z6+T8kXP7F29r2I
      GLa+1y64vR59Q77JknG+Te2tvh3Hh77Ow8W+u7CpvvXWyb7LNLG+wXStvg/ds75LirW9auuFvuWy
      67vK2IK+QH/7vRaidb56vQE+ctwAvmZTPT5YIKY9t2m8PhPMjbySKIM9fb4sPopTgj6o3jg7JcsC
      PcYbPL4BOhW+QmtJPuhK3T33zS8/lR8Cvk9BqzzwOMc8gdehPjwhhL698/w+JFkbvrH18T0Okvg+
      TAZWPo4fWz6ZOEk9VB2SvkxeTD1gIUS+Uj9hPszDpD7d0J6+yi1XvQ6NpD4iJRm+Eni4vt8QuT3P
      OmA+8csKvHlspr45+L0+lBdBPo8zFD8ff5e+vyqxvr3Y/73E4tA+fq7vPWAoZD2xmUk8EpMKPgxa
      7D3JTcU+od4mvhFrkz0b9dG9am+qPnd14L0EhFU+Xgy2vhS36b10Uas9sGzjPgnKRz3lBdu97zcb
      vqJRJL7+Fuo+N3YSPrAgp74bC2q+9+odPlCiFb9ivgm/JmbSvY0Cgr7aL76+cF8APqGWAD/QMom+
      Qd3Uvc1qCD+TNbI9ddULvyiBmb4333u+5tuGPcZoCz896RI+nmslvmqa/T4WeoW+s7oFvr0Vob6L
      v2a/cF3Kv0ij7r7Md0M+XXSQvnvQdb66wWy/EiTDPl/oJT6F27M+SmwGv8tSgb5MJau9jDJHPs+e
      TzxWI86+t/LZvu2OEL9DX7s+odovvzc2D78uyIs8cqkev8lf1T5j9JC+pMcAv5Yh/75b4OW+OHob
      v6qY2T1GRV++Gwa4PRjJAr+a1XA+wQgnPq/Lvj3BCCc+ttYbPnCd0T2vy749cJ3RPdj06D0JP0A/
      7UBCP/fhNj8=
