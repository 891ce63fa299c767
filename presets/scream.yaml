format: 1
description: Burnt orange and dark teal streaks
credit: Edvard Munch, The Scream (1893)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Edvard Munch, The Scream (1893)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: d9554a2e4a599a05
    ks: -10
    style-size: 512
    values: |
      klq0P84+kz4RFY0/utuAP0a2Yz+LRWM/24RgP/ytQr5wLUY/D+DDP6hcDEAgg5Q/PviWP4THFr48
      lTA/kPmBPSj+qT+6aLU/nonIP16QtT/296s/TEgjP/i7oL2CSH4/qLsSQOssiz/WtUg/almVPyS5
      Jj935I8/cs7HP4REhT+89ow/prqlP8hWLD/Q2Wg/IFZBP+Fmgj+Ez+s+uJq0P42rXz+iImA/yCE+
      vpyIkT8JIhI/toI9P0bDpj8JEA0//vHfPwQNXj8G6Io/MLqSPRllhD99FeE+mpPvP93qdD8fBXU/
      YWIIP0sqNj/a2bQ/ys5WPzxmZj98b24/ZqmMP9hvmT85MIM/Wxd1Py7G7j+0xUY/KlKkPw2Jdz8V
      Omo/RA6aPn44ez+Ub2E/bvB7P+LGaD9bGo0/TONLP+gPjz9JgKQ/NSqHP0TTqT9AKPa+PLnTP8zZ
      tD9gYHw/JCiTPokmBT+gJQxAeOIAQMSGaz9bRAw/ZYvVP/nBTT/rnC2/B+wQP90jlD9x/hE/tYiG
      PzS12z8Ob0k/w7qxP4/Ktz9KHp0/I2eHPwqTUD8adA4/cAP2PhQIcD9SkZU/KYKtP8bAlz8TjH0/
      IPomP1Npcz/Z7So/rIOfPihtjD8sJZk/Wpt9P67Ugz+uJjc/RHhIvmi6az88WDk/y8bDP/CyaD9q
      /2Q/ThnpPxLlnD+Bd04/TT1zP+6pTz/qzNg+qEM4P97JJj9RqY0/1OobPxpKmT+AzG0/okFUP4jh
      Tz/oOZw/YMpeP1iNZz7wqdY/YLDtv9MDVD/fooM/MRCiP3zXvj/sEkE/frKEPwT+Kz/wVLQ/bHll
      P77AtD9Mz0k/SRA9P+HZpT/ULZs/+GDmvR6jgz8LgUo/XxtUP0O7dD+NkXQ/Na2pPy7Bxj/DkPY/
      RtChPxSbWj+Aonk/voCwvhnSpD9A4ZM/5tmbP7x9gz/AoTA9tGzMPxZjlj8ssyVACOUUQFkjaT/N
      F0k/jjg/PzhHgT/feGg/0gDLP5ChWT8Mn4o/rnyaPtid/j6+vvY+eKEHP2pW+D7a7v8+zoWsPnyL
      xz56xcY+4PJmPbwkID4SQ5Y+BdcZP2pnTT80F14/ZBLLPhKc4D5G65k+KpGxPuyrKj+6RZ8+1paf
      PtLNij6JDg0/jjPgPn7v3D4i4fg+gJrOPnj31D7MuwA/2BMAPhSQoj6M4P8+EtnIPnBdQT5goFA+
      wBjEPnBy3r2Sd+k+OON3PgCdNz9itC4/dCFAPsiD0j5EJYs+aDYLP7wtpj6igwE/wMnhPnoOHD8f
      7Ck/sK/XPsgmlj74FFa+vD2ZPqxrxT4G9ak+2LraPmrZVj/mptI+NsUfP/bl0T5SFxg/CDbVPtIc
      sT6AiIE+FOpoPpBItT6Yqds+oJrHPq7eiD4nggk/oH4sPgTrcD59HAA/fKsaP0gIlz4shd0+wSQF
      P2SUCT+SGPI+1DGaPqCS4jxIafg+xLT1PlVBKD9Ysxc+oIWDPZzM+j5IdqU++JaePtr1CT+SFuQ+
      5qsOP3i5Bj+dPwI/vD6lPsqIJT8+KLU+vDbrPjgcuj3Cpb0+FN3rPoQzGD6S/uw+5tTAPpqb6z5U
      AQQ/zvqaPiY4pz6UQAY/GMMMPoj1Rz4Kaxw/dzIRP0YYHD/gqxA/GGzxPhaK/T5gq6s+cpOgPtAc
      ib14Sug+B3ghPy7U1z4u59Q+eIlgPjj79D4Yyb4+EiwqP4punD7eCcg+ULsyP5iSdj5tMHI/zlB7
      P17PvT4IjoY+dhu6Psj21T4+1Ak/HHAVP96h/T7dTnI/mvmHP1Bycz/d6wY/jdEgP+zzID+V0hI/
      x22rP1AiFj+k+/8+9ke+PpYU+D788Cc/lObzPkpdqj7akOw+zp4AP9oNTT8OdqM+OkETP/CeKz/c
      3YI/AMLqPuZALz+7Pjc/x/h1Pzq6wD6KEAg/RBrRPrDuvD5o5rk+3BbLPhwiHz+kmzM/OcYNP7Bq
      Qj9H34U/9jbYPhYl1T6iS+g+cl/dPsSrkT404Q4/ZD0tP2Kxsz4KZVg/tC2sPkTgTz9aJwc/Dr+v
      PpQgJT/kYAw/yJT7PgKIDz+yDMg+EZSZP2sVCz8H7EQ/QfscP577nD9koYs+OkoHP8yEez6IIQk/
      xpiOPtRC2T6MADM/sLByPoqenD46A8M+GvGhP5r3Mj9Arwg/j84QP7T1Dj8wvHs+XCFSP35qGj9S
      oXM/8Bq3PuKJ8j6cgVQ/4fUWP26t2z4weK8+ngwIP7BxsD4EHjU/qX8jPwhTTT8+6Ss/gDChP7jZ
      kz4eeKE+KiXyPlI+Jz9Eev8+FHzXPli08z4sDBY/j6RPP81tdz+UPrM+4gLsPmQgBD+YSSk/GpMF
      P8DkNT9rRSI/E1tQP2L/GD+OG9U+PCyGPi4NFD/ULPk+SsKMPuQhdj7sDBQ/1smaPk+YFz92wbM+
      fJWvPhxP+T5eqjc/Q8s8PwamqT50LJw/LoVlP1WlBj9feiw/JDFcPxrtCT89+EQ/7nEbP7Tlcj96
      fyk/zmQTP4zY6T4Io7s+NsIZP2QnLj8sFTI/aIC3PpnURj/gpNs+qhodP3bq+T4vuCQ/LvTmPlK4
      Qj84qgs/YXlOPyIywj63hAY/UEjtPrznTD/fwh8/RI/qPtga9j5qi7w+vEYlPyFxLD/c1gE/cDYR
      Py6BCj9rywA/1LE1Pl7dsD65G4U/wr3DPrQwxz662+E+pqhbP/j8Hz8s6rM+tMsmPwxBsT7QlwM/
      ruQlP6Bv7z6cJcI+APIqP9K0dD9A3tY+4XJlPyh3BD8qXB4/d5G5P7OejT+Cwyw/zlCqPtat9j7E
      gwk/dtuQPpR6MD+kuBQ/VgrQPjM7Ij8OeRU/rl6yPmzQHj/unwY/9Jn/Pq6unT4CuvE+Il8AP7mG
      kz87gGs/HE8cP9YD5z4FvAo/LqT3PpZDdD/cJm0+l3wNP+aKFj+QM7U+pPj0PvbsID8Qhzs/XFC/
      PqYEwj6S0Bc/wvgGP8r21T6IRhA/ysPbPkb9tT4LapA/RuIUPz2kCj+G3NE+ubVrP1BKgz9mJQs/
      OFRPPzuiMT+u1iI/u7s1P5rQCj90RBM/1tGEPvKugD8AbWs+Bk5VP8B2jz/vLpU/ZjxcP+e6FT9i
      pWU/hAzEP6i+SD8slnQ+f1USPzzIwT4eCiE/Vrz6PmiWA0Dwy2g+87whP2XAAD/OHgw/AqtbP614
      kD+Pg5o/iByyPuXTuj/L0DE/UsfnPmAv8z2cLCI+QmQqP5RWlT92r5M/xMqFP5CiQT2xYPI/dkmN
      PycSGT/ESC4+AetlP1wbYz7eXlQ/Ys2iPhik7D7STgo/L5LKPwAw+rv6u9s/rIEBP4eCZz9JlmY/
      NIKRP+cwij94MuA91HcSP2haMj62awA/aoQOP2iCPT8B1TI/WwqwP0RBhj8uDcM+xhcyP8RMmj/y
      8KU/9sh0P951Nz/pKZM/eMQyPwKSiT5tWEI/gSAuP0LC1D6Cwi8/drTYPrBMXz9EKT0/hrgQPxDP
      Sz9EYCQ/D9tCP4jPkz8cPFM//lUTP1lqbD8bhUY/wo6GP/afDD/lslY/UB4aP8+yXT8oSdM/CjWB
      P9/2CT/F0jo/sFrrPpoh+z7CkCc/03JGP054Iz/nhyI/Zn0BP6yJRD9IcVI/dbdoPwugez9y5+A+
      hzUaPzI7QT/fx4w/ioYiP44DFz+swpA/dj8ZPzvrSj9XHTE/DOmNP8D17D42Ndc+6F8bPgVhZT/e
      zrk/JKAKP7ySBj/kUFw/TINUP4jzpj5cLYw/HPOaP7h2ED/QyyA/voAZP2pTUj+OhLM+xzaYP4uz
      gT8kEF0/T8eJP6L2aD+KhXU/WMwqPxs8ND+syhY/bpZyP01QQD88c3Q/nikiPwCYST/mIYU/AQZv
      P9TeFj88qhA/cA/kPtZgmT+6wFw/FOppPxT8nj+ZVRc/6Ik7P8zfFD9yGpA/ZswaP0eWgj8OaSs/
      8moOP8YISj9ZPZg/tJ7TPuKGYT88aBg/Hus8P0rDnz9CH0s/tVOTP0yIoj+qBjs/Ww2RP2J4pz9u
      akA/JLFPP/4cIj+KlbY+kMHfPuinND+4EXY+fsGLPlTP+j4VgIU/ADQRP/w7WT/eByU/GHfVPngS
      zz44edI+d+QNP9fQIj8InxU/gOCiPNKOET+Iy/I98FHNPXhq0T5AKt49CJIbPj4ZUz+AEdQ9UDrY
      vZxkFT4i0uw+SC4nP8jW1z28tv8+1NaePrSSlz7Amle9rFD4PtDK+z5yArg+wAaXP8xLGz7WcOg+
      HH71Ph6Anz5h5m0/AI2tPfKs3T9aQ5w/UfhnP/ai+j5gGpU/wCwKP+i7xT9cf/U/DD3KP4Awwj/u
      ydI+YkBxP4xmwD+03zw/7H2AP128gj/ae9w/te3JP3c3vD+BX9g/ilSSP9Imoz/qkFI/hH+fP36T
      gT/W/pM/Uu1pP+6gHT96zbc/3ESTP9czwL2NRu69ZLp6PViKmT4NSlQ9s54nvrtwfbwKr1u+ceVh
      PXRoRb7owLQ9BBuTvul30T5/ccW9C6ROPWPOlb642WS8AGqJvT6EjD5eKWi9MQz/PaPFBT4fAoy+
      uDRbPhP6Cr2OQUo+XOyvvv3/oj3nmiA7caKHPZzspz1Lja0+uUyJPX+i6j7SBqG9mMZRPTl3zr2N
      BpI+RxOaPpsxjD5oplG+7IAOPvT4jj2aVMu94YFBvsQp3b63vPq8rBSavST4Fb5D7jK+0PNBvmeE
      PD0ztYs+HvncPTy4Tz4duqU9PdDIOsVQED57TXW+/LFyPRyLJb5MS/A9E9MlvrFoWr4si6A+0/gY
      PQRlhzz2F1+9t2UAPrH/Nz4ULAQ+ReeVvaY1frxY3zg+fR9avG2BAz/oES495xrQPpe6TD7Kkd+9
      B530u2F4B77FuDE+0gpEPulltz0Lic6+sgBiPoyUXT590Mq6V06Hvr1Lmj4xMgI+GO6kvjtQLT0b
      qby+nu0uPqAAurz8WZC+xt56PZsZJD0JUhs+JUFKPv/kuT5ObM49a8eRvn5/Gj078gK+HXmTPuuQ
      Ij7RaF89WugwvnGgwD0rJ7A9WnAlPnlZeb6M0L8+/LLDPaErw706E6u9eDqBPn02AD7kbNo8fJkU
      PpepDT8hVPu9EBCAvTUUSL7UAmQ+Aj0XvrBaoL0Akca9vjiWPsYAEr5I1Zu9ucSDvmM3nr4QF909
      JKynvqU5Bb6BFwW+VlQ9vZ9ipD4+PYA8uhS/PF5O1r7yxiw+9nTxPSCOPD7kDUG+jwmuvv4tqjoy
      JEm+xVPfveYZsbyxYMq92gPDvUXCjr2cokS+kDIVPmKi3LyMgVo81QA4vnKUKL57Tau9w+bQvXUn
      nr2Fw5K9X4qzvdVPST34PAG+5KGjvQHRPL5axwy+cK0EPjarQj3M0+s9P8VavEI9wT1E7Q2+0lCu
      vtQgfL6bAAY+dt6Kvie0HL7sHt48USykPeUODL2cl8u9+uAePRiVxz3dlNk99zdJvb5j0b60ymu9
      4p6jvl0yCT5daEC9d3mxvWyBEr7Zmjm+LYSXvasZITxDaC0+mkjDO8wgUr5KUYi+xQutvvxnPL1v
      TOW9olToPdaICr2lory9hnEFvhxbUb4BvKI8Qz+3vkG30b0GNqy9wjnQvafSgb1sDUc8j4nCPAYB
      z71uAoi8yrM8PvE6gb6s+ye+hX+Bu6m6Ab7vwSg8xFhavkcJDL4iegC9z9tevrVxDL4FmIu90dN/
      PQi7rj3CrYi+7k+5veRddz0SL06+z6QLvoBUJjpFmVu+WoSOPQqXNr2NHVS+pgI2vlVbSj4gF0y9
      Efw4PQmtvj0eVgk93bISPaHks71gnEq+a5eSvQeWoDzaQdM9Ud41vubnoL4wBss9E0ChvI9ivD3A
      uBC+C1B/vlOW172mWg++dM/uvUxuF72+pri6C2MQvp2mbr1dQwQ9n0OLvu47sD1/GZ+9seXBPK2W
      oL1pShG+kBFEvc0AGj1g1O+9VKp0PeQZDz5e7R6+bTVMvuKZkT4g0f69TiXEPWkUlr78Mym+ofc3
      vJcToL4KjwM+QawKvik9kL79e9y9YmXHvuKZnT3hs+69PBKNvp5MFb52ea+9AD2HNzccn77bJxe+
      RqVLvWsKJz4MoiC+bvXRvUugG766bmW9VEXoveFtIr7hMhE+nDQhPshBCT70A4W+nJ2FvmtsmL47
      Iyi+wiIGPYasLb5QnKq9eFOnPUJlZr4UpGk+MRXKvZv0/TrxvBu+W9Spvf21dbtNRlO+xkEWvRs4
      lr6hBP69/V49PjGnQb4Zhxy9eD82PkSLKb7+4iq+0p0NvlBUST7f3869ZVJVvg09eb4yM3o91402
      Pq1nAjz/1K0+ABhXPD7AsjrqEay+fE7yveHBar0Pe/+9ex/hPV5br738sn6+pbKFvmAwFj2pGiE+
      xuYKPtFBaL4VD6E9wqHFOmmXp76ITAW+Mj/UvQQ5tb3l6Ii99NKfvqakG76ycoW+h0UePH3urDxJ
      rNe7Z8P4PTEhHb1aTXo+lb16Pbkvl76iKws9tuDdPYWtzb0KDHK+Nmd8vgbd+j4gzS8+nUdIPi/x
      oryACBI9e+LXPgk7wT389IS+rFkJv8YdGT3qzRC+lB8JvP+nmb29bBu+ID6QPpRq671piUE9+HIN
      vhMkkr5V/s++T1GCvui92T0pouy+klXMvdp5L76B5V8+eX3fPIIMNb3uimk9jhCYvmAwTz5nOpM9
      /TcDvrFEhbsqk2y9tBWdvrXCNj7sWhI+pFDpPQuCoT521F++5Ww9PiAfjrwlokI9Sx/1PcBflrxn
      RXM8NW98vidAOT4khVu+nDJKPrHWtD0Ck2K+cqhdPh95PLuPAPi8raXsveTxa74VtEO+nrlavidz
      mD5kyBs+j78pvoZvFz+gncu9z1olPedDkb5R0a6+qAk+vkmyKD+MzF6+aaNmPvsipT2YYm89NhVp
      v9/DhL5rEbW+Uu7CPSMYIL+FMnU9z7VZvvPxBr96xGI+PYY7vl4QMz68wMa+fVOLvlJAC7/ES6c+
      44JJvRYNpL5T6O2+/pvwvQ0ZtL6RY9a+uf4RPhIlSL6RqQK/NROCvg0IiT5Ckwm+SlRFPpgPOz1s
      rwk+DcZBvrM7+j2Y50O+fS3PveXHED55yrm9aHZ5vmRY+Dp6SPW9SrjKvtvjzL6vss2+/56mvkBB
      ULy/Z8S+/N52vvhvu76qXaU+k1OZvU/ijj44Dsw+RubOPVw7CL6/43c+kkEyPSCuwr0AyRM5vdFE
      PmfAxb0mKFU/v7KTPvuPmz49W1A/vsvAvXAjGz7LK8O8vkW1PjvCBT/FaY4+LvDEvjhZcD3WB/s+
      u/bpPt+EUT5m2MA8tg1QPtDMhz767rE8BFnLPYntOj+1L8m+1GUmPX6T+j7k0ee8+LkxPs14Ir6r
      mek+y0i8vfGeTr4ke0w/6HGqvgfflb10+So+2JXvPa8iNz5ccNA+8W4+Pi++xT4S8KA+PHq7Ptcu
      rz7B8RY/olWhvjwioj5ajt+9XdaYPuFvST6+ElU/yANJvqtaZb4J2yI+81U8P+lI0r1pWTi+CX6B
      vthiNr7eeCs+sMswPtdwKb/Pb5O9EZkzPUy32L7uAJe+1FGdvZ4Mn76Hlsa+PZk8vvDKoT4mABm/
      yangvYb/ej/JthA9YnyJvhPpQr7BljA+6gthvfBWTD898LU9wUGwvs4DoD+Dikk+wtyBvMTfCrzB
      8BO/k8tgv9qSi75nva670t5rPkgZ3rzH16i/08H6PtDccb0pyxI+Xc8uvt+1Ur6DC5a9C7KsvgKU
      4b06m9a8jTkiP4qgNT8z4Gk+18t7vyLX771Hw2M9jTiavqf4GD7orFe+mn+BvztTjL7P1+W+9mKT
      v+BobL49F7m9Z2bGPGcs5r7luoM+6H2oPbwGGjzofag9nlnTPfNcfD24Bho88lx8Pcz9tD3WY+M+
      GqmoPnz6WT4=
